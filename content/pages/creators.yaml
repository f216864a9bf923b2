title: Sponsorships for video creators
description: "Make videos? {{brand}} offers a fee for each sponsored video, a page and a coupon for your viewers, and {{plan.personal-2tb.size}} of encrypted storage for your own work."
sections:
  - type: hero
    layout: stacked
    eyebrow: Creator programme
    title: A sponsor you can *explain in one breath*
    text: Files get locked on your device, and we never have the key. That is the whole pitch. Tell it your way, to viewers who have something worth keeping.
    actions:
      - { label: Pitch your channel, href: "/creators#apply" }
      - { label: See sample pages, href: /youtube }
    picture: video-offer

  - type: cards
    tone: light
    title: What comes with a sponsorship
    items:
      - icon: banknote
        title: A fee for each video
        text: We agree the amount with you, one video at a time, so you know what the segment is worth before you film it.
      - icon: panel-top
        title: A page for your channel
        text: Viewers land on something written about their own files, at an address short enough to say aloud.
      - icon: ticket-percent
        title: A coupon to give away
        text: Your page shows the reduced prices and carries the code to the checkout.
      - icon: hard-drive
        title: A Personal {{plan.personal-2tb.name}} plan
        text: Put it to work on your own projects. You will have more to say after a real upload than after any briefing.

  - type: split
    tone: tint
    eyebrow: Use it first
    title: Let the next episode be the demonstration
    text: |
      Back up the project folder, invite your editor into a vault and send a preview on a link that expires. By the time you record the segment, you will know which part your audience would care about.

      When you capture the screen, use a vault of dummy files. Keep your recovery key out of shot, and likewise any complete transfer link, because its ending is the key to the file.
    picture: creator-studio

  - type: steps
    tone: dark
    title: From first message to published video
    items:
      - title: Introduce the channel
        text: Send a link and an idea. Photography, money, study and family history suit us as well as technology does.
      - title: Settle the details
        text: Together we fix the fee, the date and the length of the mention.
      - title: Write it in your voice
        text: Ask us about any technical claim you are unsure of. Your opinions are your own affair.
      - title: Publish, clearly labelled
        text: Name us as the sponsor in the video itself, switch on the platform’s paid promotion notice and add your link underneath.

  - type: faq
    tone: light
    title: Before you pitch
    items:
      - question: Do I have to understand cryptography?
        answer: No. Five minutes with [our introduction to end-to-end encryption](/blog/what-is-end-to-end-encryption) is enough to describe it correctly.
      - question: Is there anything I must not say?
        answer: Anything untrue. In particular, do not tell viewers that the service makes them anonymous, stops malware or can never be breached.
      - question: May I mention the drawbacks?
        answer: We would like you to. The one that every viewer should hear is that losing both the master password and the recovery key means losing the files.
      - question: What if my work is a podcast, a newsletter or short clips?
        answer: Those formats call for a different kind of mention, and have [a page of their own](/influencers).

  - type: form
    id: apply
    tone: tint
    form: creators
    title: Tell us about your channel
    text: Put the channel’s address in the website field. A polished media kit is optional.
    points:
      - One video that shows you at your best
      - Who watches, and roughly where they live
      - Upcoming topics, with your usual rate if you have one
