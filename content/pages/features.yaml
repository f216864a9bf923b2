title: "Features: encrypt, sync, back up and share"
description: A tour of the eight things that make encrypted storage work day to day, with the right tool for each job and the ones that run on each device.
sections:
  - type: hero
    eyebrow: Features
    title: Everything a drive does, *with the door locked*
    text: Private storage only helps if you keep using it. So {{brand}} does the ordinary jobs, from backing up a laptop to sending a contract, and encrypts as it goes.
    actions:
      - { label: "Get {{plan.free.size}} free", href: /get-started }
      - { label: Compare the plans, href: "/plans#compare" }
    picture: feature-map

  - type: cards
    tone: light
    title: Three ways to protect, five ways to work
    items:
      - icon: lock-keyhole
        title: End-to-end encryption
        text: A file is readable where it starts and where it is opened, and at no stop on the way.
        href: /features/end-to-end-encryption
      - icon: eye-off
        title: Zero knowledge
        text: We run the service without your master password, your file names or a spare key.
        href: /features/zero-knowledge-encryption
      - icon: key-round
        title: A second factor
        text: Ask for an authenticator code or a security key, so a leaked password opens nothing.
        href: /features/multi-factor-authentication
      - icon: mouse-pointer-click
        title: Drag and drop
        text: Let go of a folder over a vault. There is no separate step to encrypt it.
        href: /features/drag-and-drop
      - icon: refresh-cw
        title: Sync
        text: See the same files everywhere, and choose which ones take up room.
        href: /features/cloud-sync
      - icon: history
        title: Automatic backup
        text: Keep a safety copy of the folders and photos that you would hate to lose.
        href: /features/automatic-backup
      - icon: send
        title: File transfer
        text: Give anyone a link that decrypts in their browser and then runs out.
        href: /features/secure-file-transfer
      - icon: users
        title: Team sharing
        text: Decide who reads and who edits, and have a record of what happened.
        href: /features/secure-file-sharing-for-business

  - type: split
    tone: dark
    eyebrow: The one idea to learn
    title: It all happens in a vault
    text: |
      Think of a vault as a folder with a key of its own. You might have one for the household, one for work and one that nobody else will ever be invited to.

      A **cloud vault** follows you from device to device. A **local vault** sits on a disk that you pick, and we never receive it. Most people begin with a single cloud vault and add more when they have something to share.
    action: { label: Cloud and local vaults compared, href: "/{{slug}}-cloud" }
    picture: local-vault

  - type: table
    tone: light
    title: Which tool for which job?
    text: Several of these move a file from here to there. The difference is in what happens afterwards.
    columns: [You want to, Use, Included in]
    rows:
      - [Carry on with a draft on another computer, Sync, Every plan]
      - [Survive a dead disk without changing your habits, Automatic backup, Every plan]
      - [Undo last night’s mistake, Versions or rewind, Every plan]
      - [Deliver something once, A transfer link, Every plan]
      - [Keep a folder in common with someone, A shared vault, Every plan]
      - [Bring your files over from Dropbox, Import, The apps]
      - [Collect documents from other people, A file request, Paid plans]
      - [Manage who has access at work, The admin panel, Business]

  - type: contrast
    tone: tint
    title: What you gain, and what you give up
    text: A server that is blind to your files cannot do clever things with them. Weigh that before you move in.
    first:
      title: You gain
      items:
        - Contents and names that stay private from your provider
        - Sharing that keeps its encryption
        - The same protection whether you pay or not
        - Encrypted vaults on disks that you already own
    second:
      title: You give up
      items:
        - Searching for words inside documents
        - Typing in one document with others at the same time
        - Virus checks run by the server
        - Having support reset your master password

  - type: faq
    tone: light
    title: Before you pick a feature
    items:
      - question: Do I have to switch encryption on?
        answer: No. It applies to everything that enters a vault, by whichever route. The things worth switching on yourself are a second factor and automatic backup.
      - question: Does every feature work on every device?
        answer: Not quite. Local vaults and folder backup need a Windows PC or a Mac, while camera roll backup belongs to phones. The browser opens cloud vaults and handles files of up to 5 GB, and it is how you get in from Linux.
      - question: What does paying add?
        answer: Room, chiefly. You also get a longer history, file requests, codes and download limits on links, and priority support. The [business plan](/business) brings the controls that an administrator needs.
      - question: Where should I begin?
        answer: Put your recovery key somewhere safe, then add one folder that matters and open it on a second device. The [first steps](/get-started) walk you through it.

  - type: cta
    tone: dark
    title: Try it on a folder of your own
    text: Ten minutes with real files will tell you more than any tour.
    actions:
      - { label: Create a free account, href: /get-started }
      - { label: Download the app, href: /download }
