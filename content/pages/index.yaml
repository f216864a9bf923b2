title: "{{brand}}: encrypted cloud storage that only you can open"
description: Store, sync, back up and share files that are encrypted on your device before they leave it. Start with {{plan.free.size}} free, on every device you own.
sections:
  - type: hero
    layout: stacked
    eyebrow: End-to-end encrypted storage
    title: Your files. Your keys. *Nobody else’s business.*
    text: "{{brand}} locks every file on your own device, then syncs, backs up and shares it. We keep it safe without ever being able to read it."
    actions:
      - { label: "Get {{plan.free.size}} free", href: /get-started }
      - { label: See plans, href: /plans }
    points: [No card needed, Unlimited devices, Stored in the EU]
    picture: home-hero

  - type: contrast
    eyebrow: Privacy you can check
    title: What we can see, and what we never can
    text: Running a storage service takes a little information. Here is all of it, next to everything that encryption keeps from us.
    first:
      title: We cannot see
      items:
        - What is in your files
        - File and folder names
        - Photos, thumbnails and previews
        - Your master password
        - Your recovery key
    second:
      title: We can see
      items:
        - Your email address, plan and payments
        - How much you store
        - The size and time of encrypted uploads
        - Who you share with, and your device types
        - Where you signed in from, for 30 days

  - type: split
    tone: tint
    eyebrow: Sync
    title: Start on the laptop, finish on the phone
    text: Save a file to a vault and it appears on your other devices. Only the parts that changed travel, so a small edit to a large file is a small upload.
    points:
      - Files take no disk space until you open them
      - Pin a folder to keep it with you offline
      - When two edits collide, both are kept
    action: { label: How sync works, href: /features/cloud-sync }
    picture: cloud-sync

  - type: split
    tone: tint
    flip: true
    eyebrow: Backup
    title: Go back to before it went wrong
    text: Choose your folders and camera roll once, and they are copied as they change. After a bad edit, a lost laptop or ransomware, rewind a whole vault to a moment when all was well.
    points:
      - Continuous, hourly or daily
      - Up to 90 days of versions on personal plans
    action: { label: See automatic backup, href: /features/automatic-backup }
    picture: vault-rewind

  - type: split
    tone: tint
    eyebrow: Sharing
    title: Hand over a file, not your privacy
    text: Invite people into a vault as viewers or editors, or send a link to someone with no account. The key reaches them without passing through our hands.
    points:
      - Links expire when you say, and can be revoked
      - Compare key fingerprints to be sure who is there
    action: { label: Send a file securely, href: /features/secure-file-transfer }
    picture: share-dialog

  - type: steps
    tone: dark
    eyebrow: How it works
    title: Locked before it leaves your device
    picture: encryption-flow
    items:
      - title: Your password stays with you
        text: Your device turns your master password into a key with Argon2id. Neither is ever sent to us.
      - title: Every file gets its own key
        text: The app cuts the file into chunks and seals each with AES-256-GCM. Its name is sealed too.
      - title: We store only ciphertext
        text: Three encrypted copies rest in the EU. They open on your devices, and on those of the people you invite.

  - type: platforms
    title: One vault, wherever you work
    text: Every plan covers as many devices as you own.

  - type: plans
    id: plans
    tone: tint
    audience: personal
    title: Pay for space, never for privacy
    text: The free plan has the same encryption as the largest. Buying for a team? [See {{brand}} for business](/business).

  - type: faq
    id: faq
    title: Questions worth asking
    items:
      - question: What happens if I forget my master password?
        answer: You open your account with the recovery key that the app showed you at sign-up, and choose a new password. If both are lost, nobody can restore your files, and that includes us. [Keep the key somewhere safe](/blog/store-a-recovery-key).
      - question: How is this different from ordinary cloud storage?
        answer: Most services encrypt your files with keys that they hold, so they can read them, and so can anyone who breaks in or compels them. Here the keys are made on your device and [stay out of our reach](/features/zero-knowledge-encryption).
      - question: Is the free plan a trial?
        answer: No. It gives you {{plan.free.size}} for as long as you like, and asks for no card. Subscriptions pay for it, since we sell neither advertising nor data.
      - question: Can I encrypt files without uploading them?
        answer: Yes. A local vault stays on a disk you choose, such as a USB stick or a network share. Local vaults have no size limit on any plan, and need the Windows or macOS app.
      - question: What can’t it do?
        answer: Because we cannot read your files, there is no search inside their contents, no live co-editing and no virus scan on our servers. On Linux you use the browser, as there is no app.

  - type: articles
    tone: tint
    title: From the blog

  - type: cta
    title: Put a lock on it today
    text: Install the app, drop in a folder, and it is yours alone.
    actions:
      - { label: "Get {{plan.free.size}} free", href: /get-started }
      - { label: Download the app, href: /download }
