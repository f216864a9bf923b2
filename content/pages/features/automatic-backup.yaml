title: Automatic encrypted backup for folders and photos
description: Back up folders on Windows and macOS, and the camera roll on your phone, on a schedule. Restore one file or rewind a whole vault when you need to.
sections:
  - type: hero
    eyebrow: Automatic backup
    title: The backup you *don’t have to remember*
    text: Point {{brand}} at the folders you care about and leave them where they are. Each change is encrypted and copied off the machine while you get on with something else.
    actions:
      - { label: Start backing up, href: /get-started }
      - { label: Download the app, href: /download }
    points: [Windows and macOS folders, Phone camera rolls, On every plan]
    picture: automatic-backup

  - type: steps
    tone: light
    title: Three decisions, made once
    items:
      - title: What would you miss?
        text: Add Documents, Pictures and wherever your work really lives, which is often the Desktop. Skip anything that you could download again.
      - title: How much could you redo?
        text: Continuous suits a manuscript that changes by the minute. Hourly is enough for most office work, and daily for a folder of scans.
      - title: When can it catch up?
        text: The first run copies everything, so give it an evening on mains power and home broadband. From then on it has only your changes to deal with.

  - type: split
    tone: tint
    eyebrow: Restoring
    title: One file, or the whole of Tuesday
    text: |
      A backup that holds only the newest copy will faithfully preserve your newest mistake. Ours holds on to what you overwrote and what you deleted.

      Fetch an earlier version when a single document has gone wrong. When the damage runs to thousands of files, choose a time before it began and rewind the vault in one go. Set aside any good work done since then, because a rewind goes by the clock.
    action: { label: Read about vault rewind, href: /blog/vault-rewind }
    picture: vault-rewind
    flip: true

  - type: figures
    tone: dark
    title: How long you have to notice
    text: Old versions and deleted files can be brought back within these periods.
    items:
      - { value: 7 days, label: on the free plan }
      - { value: 90 days, label: "with {{plan.personal-500gb.size}} or {{plan.personal-2tb.size}}" }
      - { value: 180 days, label: for business accounts }

  - type: split
    tone: light
    eyebrow: On your phone
    title: The camera roll counts too
    text: For many pictures, the only copy is in a pocket. Turn on backup in the iPhone or Android app and your photos gain a second home, with no stranger or software at our end able to look through them.
    points:
      - Waits while the connection is metered
      - Runs one way, from the phone to the vault
    action: { label: Get the phone app, href: /download/app }
    picture: android-app

  - type: table
    tone: tint
    title: Know what it will rescue
    columns: [What happened, Covered, What you do]
    rows:
      - [The laptop was stolen, true, Unlock on another computer and download your folders]
      - [You saved over a spreadsheet, true, Restore the version before]
      - [Ransomware scrambled your documents, true, "Clean the computer first, then rewind"]
      - [You need the system and programs back, false, "Reinstall them, or use a disk image made with another tool"]
      - [The file was in a folder you never added, false, Review your list of folders now and then]
    note: Only changes that finished uploading can be restored. For a fuller safety net, [keep an offline copy as well](/blog/set-up-a-3-2-1-backup).

  - type: faq
    tone: light
    title: Questions about backup
    items:
      - question: I already sync. Do I need this too?
        answer: They cover different files. [Sync](/features/cloud-sync) looks after what you have put in a vault and passes edits in both directions. Backup watches folders outside it, and changes flow outwards only.
      - question: How long will the first backup take?
        answer: Your upload speed decides. At 20 Mbit/s, 50 GB takes about five and a half hours at best. If the connection drops, the upload carries on from where it stopped.
      - question: Will it eat my mobile data?
        answer: It pauses on any metered connection. The other side of that is that nothing new is protected until you are back on an ordinary network, so find Wi-Fi during a long trip.
      - question: Are the original folders encrypted as well?
        answer: No, they stay exactly as your programs left them. To protect the computer’s own disk, [turn on BitLocker or FileVault](/blog/turn-on-bitlocker-and-filevault).
      - question: What do I need in order to restore on a new machine?
        answer: Your sign-in details, your second factor if you use one, and your master password or recovery key. Make sure that none of them lives solely on the computer being backed up, and [rehearse a restore](/blog/test-a-backup-restore) once.

  - type: cta
    tone: dark
    title: Have a copy by tomorrow morning
    text: Begin with the folder you could least afford to lose.
    actions:
      - { label: Set up a free backup, href: /get-started }
      - { label: Find a plan that fits, href: /plans }
