title: "Press area: facts, logos and pictures"
description: "For journalists and reviewers: a description of {{brand}} to quote, a fact sheet, logos and product pictures to download, and the press mailbox."
sections:
  - type: hero
    tone: tint
    eyebrow: Press area
    title: Everything you need *before the deadline*
    text: Facts, artwork and wording that you can use without asking. For anything else, write to {{pressEmail}} and tell us when you have to file.
    actions:
      - { label: Logos and pictures, href: "/press-area#kit" }
      - { label: Fact sheet, href: "/press-area#facts" }
    picture: feature-map

  - type: prose
    id: boilerplate
    tone: light
    eyebrow: Boilerplate
    title: "{{brand}} in your word count"
    text: |
      **In a line.** {{brand}} is a file storage service whose customers hold the only keys.

      **In a paragraph.** {{brand}}, made by {{company}}, provides end-to-end encrypted storage, sync, backup and sharing for individuals and businesses. Contents and file names are encrypted on the customer’s device, so the company is unable to read what it stores. First released in February 2019, it runs on Windows, macOS, iOS, Android and the web, and keeps its customers’ encrypted data in the European Union. The company works remotely and is funded by subscriptions.

  - type: table
    id: facts
    tone: tint
    title: Fact sheet
    columns: [Subject, Fact]
    rows:
      - [Company, "{{company}}"]
      - [Products, "{{brand}} and its sister, {{vpn}}"]
      - [First release, "February 2019, for Windows and macOS"]
      - [File encryption, "AES-256-GCM, with a random key for each file"]
      - [Account keys, "An X25519 pair, its private half protected by a key derived with Argon2id"]
      - [Data location, Three encrypted copies in EU data centres]
      - [Second factors, "Authenticator app, FIDO2 security key and backup codes; no SMS"]
      - [Cloud storage, "{{plan.free.size}} free; {{plan.personal-500gb.size}} or {{plan.personal-2tb.size}} for individuals; {{plan.business-2tb-yearly.size}} a user for businesses"]
      - [Not offered, "A Linux app, live co-editing, content search or server-side virus scanning"]
    note: Prices vary by currency, so take them from the [plans page](/plans) on the day you publish. Release dates are in [our history](/about-us#history).

  - type: press-kit
    id: kit
    tone: light
    eyebrow: Downloads
    title: Logos and product pictures
    text: Use these in coverage of {{brand}}, credited to {{company}}. Keep the logo’s colours and proportions. The pictures are illustrations with made-up files, so please do not caption them as screenshots.

  - type: contrast
    tone: dark
    eyebrow: For the fact-checker
    title: Easy to get nearly right
    text: Encryption stories tend to gain a little in the retelling. These distinctions matter to a reader who is deciding what to trust.
    first:
      title: Accurate
      items:
        - The company cannot read files or their names
        - It sees account details, upload sizes and times, and who shares with whom
        - Owners can roll a vault back after ransomware
        - A forgotten master password can be replaced using the recovery key
    second:
      title: Overstated
      items:
        - Nobody could ever get at the files, even on an infected device
        - The service is anonymous and keeps no records
        - The app detects or blocks ransomware
        - Support staff can always get a customer back in

  - type: faq
    id: enquiries
    tone: light
    title: Working with us on a story
    items:
      - question: How do I ask for a comment or an interview?
        answer: Email {{pressEmail}} with your outlet, your questions and your deadline, including its time zone. Say whether you need a written answer or a recording.
      - question: Do I need a special account to write a review?
        answer: No. [Sign up as any reader would](/get-started) and you will be testing the same apps. If the piece covers paid features, tell us which ones.
      - question: May I cite your ransomware research?
        answer: Yes. Link to [the study](/ransomware-research), name the period it covers and credit the source printed under the chart. Read its limits first, since recorded incidents are only part of what happens.
      - question: Can you confirm that someone is a customer?
        answer: We do not discuss individual accounts with the press.

  - type: articles
    tone: tint
    title: What we have published lately
