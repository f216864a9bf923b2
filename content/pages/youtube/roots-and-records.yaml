title: "Roots and Records offer: keep the family archive safe"
description: Preserve scanned letters, certificates and recorded memories, share them with relatives and plan who inherits them. With a Roots and Records coupon.
sections:
  - type: hero
    tone: tint
    layout: stacked
    eyebrow: For Roots and Records viewers
    title: It survived a century in a shoebox. *Now it depends on your laptop.*
    text: You have scanned the letters, named the faces and recorded the stories. Put that work where the family can find it and strangers cannot.
    actions:
      - { label: Choose a size for your archive, href: "/youtube/roots-and-records#plans" }
    picture: all-devices

  - type: prose
    tone: light
    title: A family tree is full of living people
    text: |
      Birth dates, maiden names, an adoption that was never spoken of: research turns up things that are not yours alone to publish. Keep two vaults. One holds the portraits and parish entries that every cousin may enjoy. The other, for DNA results and delicate papers, stays with you.

      Invite relatives to the first as viewers, and nobody can tidy away your sources by accident. When an aunt finds another album, a paid plan lets you send her a link for adding the scans. She needs no account.

  - type: split
    tone: dark
    title: Name the next keeper
    text: We cannot open a vault for your heirs, whatever documents they bring. So arrange the handover yourself, while it is an easy conversation.
    points:
      - Share the archive now with someone younger, and have them save a copy
      - Leave your recovery key and sign-in instructions with your important papers
      - Note when the subscription falls due
    action: { label: Plan your digital estate, href: /blog/plan-your-digital-estate }
    picture: recovery-key

  - type: faq
    tone: light
    title: From one family historian to another
    items:
      - question: Which formats will my grandchildren be able to open?
        answer: Common ones have the best chance. Use TIFF or JPEG for scans and PDF for write-ups, and export a GEDCOM file from your tree software now and then.
      - question: Can it read old handwriting or match my ancestors?
        answer: No, since we never see the pages. Save your transcription beside each image, under the same name.
      - question: May I throw away the originals?
        answer: Please keep them. Paper needs no password, and a better scanner will come along.

  - type: plans
    id: plans
    tone: tint
    audience: personal
    coupon: ROOTS30
    title: Shelf space for every branch
    text: Scans go a long way in {{plan.personal-500gb.size}}, while digitised home films may call for {{plan.personal-2tb.size}}. Roots and Records is a sample channel.
