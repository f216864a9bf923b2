title: Encrypted cloud sync across your devices
description: Keep files in step across computers and phones. Only changed chunks are uploaded, files download when you open them, and clashing edits are both kept.
sections:
  - type: hero
    eyebrow: Cloud sync
    title: Save it here. *Open it there.*
    text: Stop mailing files to yourself and wondering which is the latest. A cloud vault shows the current version on every device you use, and our servers pass it along unread.
    actions:
      - { label: "Sync {{plan.free.size}} free", href: /get-started }
    points: [No limit on devices, Works offline with pinned files]
    picture: cloud-sync

  - type: steps
    tone: tint
    eyebrow: After you press Save
    title: Only the difference makes the trip
    text: Correct one figure in a large file and there is no reason to send the rest of it again.
    items:
      - title: Compare
        text: The app treats a file as a row of 4 MB chunks and works out which of them your edit touched.
      - title: Seal and send
        text: Those chunks are encrypted on the spot and uploaded. The untouched ones are already with us.
      - title: Pick up
        text: Your other devices learn of the new version and decrypt it with their own copy of the key.

  - type: split
    tone: light
    eyebrow: Disk space
    title: A big vault on a small laptop
    text: |
      Every file is listed, but its contents stay in the cloud until you ask for them. That is how a machine with a 256 GB drive can browse a vault several times its size.

      Before a flight or a week somewhere remote, pin what you will need. Pinned files are kept on the device, and whatever you change goes up once you are connected again.
    points:
      - "**Online-only:** visible, and fetched when you open it"
      - "**Pinned:** stored on the device, ready with no signal"
    picture: windows-app

  - type: prose
    tone: dark
    eyebrow: Conflicts
    title: Two edits, and neither is thrown away
    text: |
      Say you rework a guest list on the train, with no connection, while your partner adds three names to it at home. When your laptop reconnects there are two new versions, and each has something that the other lacks.

      Letting the later one win would lose somebody’s work without a word. {{brand}} keeps the pair. Open them side by side, carry the changes into one and delete the other.

      We cannot merge them for you, since merging means reading. If you are curious how a server spots a clash in data it cannot open, [our engineers explain](/blog/resolving-sync-conflicts-blind).

  - type: contrast
    tone: light
    title: What belongs in a synced vault
    text: Sync is at its best with files that one person opens, changes and closes.
    first:
      title: A good fit
      items:
        - Letters, spreadsheets and slide decks
        - Drawings, layouts and recordings
        - Reference material you want on your phone
        - Shared folders where people take turns
    second:
      title: Better kept elsewhere
      items:
        - Databases and mail stores that are always open
        - The disk of a running virtual machine
        - Caches that a program rebuilds by itself
        - Notes that several people type into at once

  - type: faq
    tone: tint
    title: Questions about sync
    items:
      - question: If I delete a file on one device, does it go from all of them?
        answer: Yes, a deletion is a change like any other. You can retrieve the file for 7, 90 or 180 days, according to [your plan](/plans#compare).
      - question: Do both devices have to be switched on?
        answer: No. The encrypted version waits in the cloud for as long as the second device is away. Just let the first finish uploading before you close its lid.
      - question: Why did a small edit cause a large upload?
        answer: Some programs rewrite or recompress the entire file whenever they save. ZIP archives and exported videos are typical. When nearly every chunk is different, nearly every chunk has to be sent.
      - question: Are local vaults synced?
        answer: Not by us. You can, however, place one inside another provider’s sync folder, and that provider will carry the encrypted data between your computers.
      - question: Can I sync a Linux machine?
        answer: There is no Linux app, so nothing syncs in the background there. You can upload to the same vaults, and download from them, [in a browser](/download/web-access).

  - type: platforms
    tone: light
    title: Add your second device
    text: Sign in, unlock, and your cloud vaults are listed.
