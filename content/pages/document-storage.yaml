title: Secure document storage for household papers
description: Keep passports, tax returns, leases and insurance papers encrypted and within reach. What to scan, how to name it, and how to share it with family.
sections:
  - type: hero
    eyebrow: Document storage
    title: The important drawer, *wherever you are*
    text: You need the policy number at the roadside and the passport scan at the consulate. Keep your household’s papers where you can reach them and an identity thief cannot.
    actions:
      - { label: Store your documents free, href: /get-started }
    points: ["{{plan.free.size}} holds thousands of scans", Opens on your phone]
    picture: document-storage

  - type: table
    tone: light
    title: Six folders cover most of a life
    text: Start with whatever would be hardest to replace after a flood or a stolen bag. The old gas bills can wait.
    columns: [Folder, What goes in, The day you need it]
    rows:
      - [Identity, "Passports, driving licences, birth and marriage certificates", Replacing a lost wallet]
      - [Home, "Lease or deeds, the inventory, guarantees for building work", Arguing over a deposit]
      - [Money, "Tax returns, payslips, pension statements", Applying for a mortgage]
      - [Insurance, "Policies, receipts, photographs of valuables", Making a claim]
      - [Health, "Prescriptions, vaccination records, hospital letters", Seeing a doctor abroad]
      - [Later, "A copy of your will, and a list of accounts", When someone has to act for you]

  - type: steps
    tone: tint
    title: From shoebox to vault in an afternoon
    items:
      - title: Scan
        text: Use a scanner, or a scanning app on your phone. Save each document as one PDF, and remember the backs of cards.
      - title: Name
        text: Lead with the date, as in “2025-09 Car insurance schedule”. We cannot search the text inside a file, so a good name is how you will find it.
      - title: File
        text: Drag the lot into a vault. Names are encrypted, which leaves you free to be as descriptive as you like.
      - title: Sweep up
        text: Delete the stray copies from your scanning app, photo library and sent mail. Those are the ones most likely to leak.

  - type: split
    tone: light
    eyebrow: For the household
    title: So it isn’t all in one person’s head
    text: |
      In most homes, one person knows where everything is. Share a vault and your partner can find the boiler warranty without ringing you.

      Each of you has a separate account and master password. Make a partner an editor and a grown-up child a viewer, and keep a second vault for the papers that are yours alone.
    picture: share-dialog
    flip: true

  - type: split
    tone: dark
    eyebrow: For everyone else
    title: When the accountant asks for “everything”
    text: Brokers, landlords and solicitors all want the documents that a fraudster would want. Send only the pages they need, by a link that lasts a few days, and your bank statements will not be sitting in an old email thread ten years on.
    action: { label: Sending tax documents safely, href: /blog/send-tax-documents-safely }
    picture: transfer-link

  - type: faq
    tone: light
    title: Questions about paperwork
    items:
      - question: Can I shred the originals?
        answer: Not all of them. Hold on to wills, deeds, certificates and anything witnessed or sealed, because a scan often has no legal standing in their place. Rules on tax records differ by country, so ask your tax authority before throwing those out.
      - question: Can I get at a document with no signal?
        answer: Yes, if you pinned it beforehand. Do that for tickets, travel insurance and passport scans before you leave home.
      - question: Is the free plan big enough?
        answer: For paper alone, very likely. At about 1 MB a scan, {{plan.free.size}} takes some {{plan.free.size.per1mb}}. Bear in mind that it keeps a deleted file for just 7 days, against 90 on a paid personal plan.
      - question: How would my family get in if I died?
        answer: We could not open your vaults for them, whatever documents they showed us. Share what they will need now, or leave your recovery key and sign-in instructions with your will. Here is [how to plan a digital estate](/blog/plan-your-digital-estate).
      - question: Is there anything I should not keep only here?
        answer: Your recovery key and backup codes. They are what you reach for when you cannot open the vault, so they belong in the real drawer.

  - type: cta
    tone: dark
    title: Start with your passport
    text: One scan today is worth more than a perfect system next spring.
    actions:
      - { label: "Get {{plan.free.size}} free", href: /get-started }
      - { label: Get the phone app, href: /download/app }
