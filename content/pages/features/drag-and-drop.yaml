title: Drag and drop to encrypt files and folders
description: Drop files or whole folders on a vault and they are encrypted before upload. No size limit in the apps, and an interrupted upload picks up again.
sections:
  - type: hero
    eyebrow: Drag and drop
    title: If you can drag it, *you can encrypt it*
    text: No archive to build, no cipher to choose and no new password for each file. Move something onto a vault and the cryptography takes care of itself.
    actions:
      - { label: Download the app, href: /download }
      - { label: Use it in a browser, href: /download/web-access }
    picture: drag-and-drop

  - type: split
    tone: light
    eyebrow: When you let go
    title: One gesture for you, several jobs for the app
    text: |
      Drop a folder called “House purchase” and the app goes through it file by file. It makes a fresh random key for each, encrypts the contents and disguises the name. Uploading comes last, so the network never carries anything readable.

      You still see “Mortgage offer.pdf”. What reaches us gives no hint that you are buying a house.
    action: { label: The encryption in detail, href: /features/end-to-end-encryption }
    picture: encryption-flow
    flip: true

  - type: table
    tone: tint
    title: Copy it, or move it?
    text: Dropping makes a copy unless you ask for a move. The choice matters more here than in an ordinary folder, because only what is inside the vault is encrypted.
    columns: [Afterwards, Copy, Move]
    rows:
      - [An encrypted file is in the vault, true, true]
      - [A readable original is in the old folder, true, false]
      - [Suits, Files that other programs expect to find, "Scans, statements and anything on a shared computer"]
    note: Removing an original is not the same as wiping it from the disk, and older backups may still hold it. See [what deleting a file really does](/blog/what-deleting-a-file-does).

  - type: cards
    tone: dark
    title: Bring the awkward ones
    items:
      - icon: film
        title: The enormous file
        text: The apps put no ceiling on the size of a file. If your plan has room for a day of raw footage, drop it in.
      - icon: folder-tree
        title: The folder of folders
        text: Drag the top level and everything beneath it comes along. You need not zip it or feed it in by hand.
      - icon: wifi-off
        title: The upload that got cut off
        text: A tunnel or a flat battery does not send you back to zero. The transfer resumes when it can.

  - type: steps
    tone: light
    title: Clear out your Downloads folder
    text: It is where payslips, tickets and bank statements pile up unprotected, which makes it a good first job.
    items:
      - title: Pick out the private things
        text: Sort by kind and look through the PDFs and images. Gather anything with an address, a balance or a signature on it.
      - title: Move them to a vault
        text: Choose move this time, so that you are not left with a second, open set.
      - title: Check from another device
        text: When the upload is done, open one on your phone. Now you know that it arrived and that you can get it back.

  - type: faq
    tone: tint
    title: Questions about adding files
    items:
      - question: Which kinds of file can I drop?
        answer: Any kind. Encryption works on the bytes, and makes no distinction between a photograph, a CAD model and a format that only one old program understands.
      - question: Is the browser any different?
        answer: It also encrypts before sending, but each file must be 5 GB or smaller. For anything larger, or to use a local vault, install the desktop app.
      - question: If I edit the original later, does the vault’s copy change?
        answer: No, a dropped copy is a separate file. Either work on the one in the vault from then on, or add the original’s folder to [automatic backup](/features/automatic-backup).
      - question: Can I drop files without sending them anywhere?
        answer: Yes, onto a local vault. They are encrypted onto the drive that you chose and use none of your cloud allowance. It is a simple way to [protect a USB stick](/blog/encrypt-a-usb-drive).
      - question: My files are in Dropbox. Must I download them by hand?
        answer: No. Use the import in the app, which copies them from your Dropbox account and encrypts them on your device as they pass through.

  - type: cta
    tone: dark
    title: Make your first drop
    text: A free account has {{plan.free.size}} waiting for it.
    actions:
      - { label: Create a vault, href: /get-started }
