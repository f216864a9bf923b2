title: Secure file sharing for business
description: Share encrypted vaults with colleagues, send links to clients and collect their documents, under rules that you set and with a 12-month activity log.
audience: business
sections:
  - type: hero
    eyebrow: File sharing for business
    title: Share with the team, *and only the team*
    text: Give each project a vault and each person a role. Colleagues get the current files, clients get a link, and you can answer the question of who has access.
    actions:
      - { label: See business prices, href: "/business#plans" }
      - { label: Talk to sales, href: "/business#contact" }
    points: [Viewer and editor roles, Company-wide link rules, "{{plan.business-2tb-yearly.size}} for each user"]
    picture: team-vault

  - type: table
    tone: light
    title: Three routes, depending on who is at the other end
    text: Staff turn to attachments and personal accounts when the approved tool cannot reach somebody. Here, outsiders need only a browser.
    columns: [Compared, Shared vault, Transfer link, File request]
    rows:
      - [Made for, Ongoing work, A delivery, Collecting paperwork]
      - [For example, The launch team’s drafts, Final artwork for the printer, A new starter’s signed forms]
      - [Files travel, Between members, Out to the recipient, In to your vault]
      - [Works without an account, false, true, true]
      - [End-to-end encrypted, true, true, true]

  - type: split
    tone: tint
    eyebrow: Inside the company
    title: Membership is a key, not just a setting
    text: |
      Inviting a colleague wraps the vault’s key for their account. Someone who was never given that key cannot decrypt the payroll folder, even if they get hold of the stored data.

      Draw your vaults around audiences. If the board papers and the staff handbook have different readers, they belong in different vaults.
    points:
      - Editors add and change files, while viewers read them
      - Groups keep departments organised as people come and go
      - Fingerprints let you confirm a new member’s key
    picture: share-dialog

  - type: steps
    tone: dark
    title: A project, from kick-off to close
    items:
      - title: Open a vault
        text: Make editors of those doing the work, and viewers of those who sign it off.
      - title: Gather the inputs
        text: Send the client a file request. Their material is encrypted in their browser and lands where the team is working.
      - title: Deliver the result
        text: Hand over up to 5 GB with a [transfer link](/features/secure-file-transfer), guarded by a code and a download limit.
      - title: Close the doors
        text: Revoke any links still open and remove the freelancers. The vault takes a new key for whatever is added next.

  - type: split
    tone: light
    flip: true
    eyebrow: Oversight
    title: Set the rules, then read the record
    text: |
      Link rules live in the admin panel, so that safe sharing does not rest on each person remembering a policy late on a Friday. You can also insist on a second factor for everyone.

      The activity log goes back 12 months. Export it as CSV when a client asks for evidence, or on a schedule if you are obliged to keep records for longer.
    action: { label: Details for your security review, href: /secure-business-cloud-storage }
    picture: activity-log

  - type: faq
    tone: tint
    title: Questions from team leads
    items:
      - question: Can we take a file back from someone who has left?
        answer: You can remove them, sign out their devices and keep them from every later file. No product can retrieve a copy that they have already saved elsewhere, and that applies to viewers too. Our [offboarding checklist](/blog/offboarding-checklist) covers the rest.
      - question: Can two people work in one document together?
        answer: Not live. They take turns in their usual programs, and if their edits overlap the vault holds on to both. Teams that draft together in real time will want an editor for that stage.
      - question: What if an editor wipes a folder by accident?
        answer: Restore it. Business vaults have 180 days of versions and deleted files, and can be rewound as a whole.
      - question: What happens when an employee forgets their master password?
        answer: Your organisation’s recovery key restores their business vaults. You hold that key and we have no duplicate, so decide early who guards it.
      - question: Are clients’ uploads checked for malware?
        answer: Not by us, because they arrive encrypted. Keep malware protection running on the computers where your staff open them.

  - type: cta
    tone: dark
    title: Start with one project
    text: Buy from 1 to 250 seats online. You have 30 days to ask for your money back.
    actions:
      - { label: Choose your seats, href: "/business#plans" }
      - { label: Ask a question, href: "/business#contact" }
