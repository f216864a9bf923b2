title: Business cloud storage to replace the shared drive
description: Move departments off the file server and into encrypted vaults. See how to lay them out, how to migrate, and what changes for the people who use them.
audience: business
sections:
  - type: hero
    eyebrow: Business cloud storage
    title: Retire the shared drive. *Keep it in the company.*
    text: The server in the cupboard had one great virtue, which was that no outsider could browse it. Keep that, and lose the failing disks, the remote-access tunnel and the tape that somebody takes home.
    actions:
      - { label: Work out the cost, href: "/business-cloud-storage#plans" }
      - { label: Discuss a migration, href: "/business#contact" }
    points: ["{{plan.business-2tb-yearly.size}} a seat", No file size limit in the apps]
    picture: business-storage

  - type: table
    tone: light
    title: What changes when the server goes
    columns: [Situation, With an office file server, "With {{brand}}"]
    rows:
      - [Working from home, Connect to the office network first, Open the app wherever you are]
      - [A disk dies, Replace it and wait for the rebuild, Two more copies are still there]
      - [A folder was overwritten in spring, Find the right backup set, Pick a version from the last 180 days]
      - [A supplier needs a large file, Find some other service, Send an expiring link of up to 5 GB]
      - [The internet is down, Carry on inside the office, Carry on with the files you pinned]
      - [Finding a phrase in a document, Search the server’s index, "Not possible, so name files well"]

  - type: split
    tone: tint
    eyebrow: Layout
    title: Fewer folders within folders, more front doors
    text: |
      Old drives collect exceptions: a subfolder that only two managers may see, inside one that everybody may edit. After a few years no one can say who has access to what.

      Here, access is granted to a whole vault. A first layout for most companies needs just three kinds.
    points:
      - "**Company:** policies and templates, with most staff as viewers"
      - "**Department:** daily work, edited by the people in it"
      - "**Restricted:** salaries, board papers and deals, by invitation"
    action: { label: Sort your data by sensitivity, href: /blog/classifying-company-data }
    picture: team-vault

  - type: steps
    tone: dark
    eyebrow: Migration
    title: Move one department at a time
    items:
      - title: Clear out
        text: Ask each head of department what is still needed. A [retention schedule](/blog/write-a-retention-schedule) settles the arguments.
      - title: Copy in
        text: Drag folders from the old drive, or import from Dropbox. Originals stay put, and a broken upload picks up where it stopped.
      - title: Check and freeze
        text: Have the team open a sample of their files, then make the old location read-only so that work cannot fork.
      - title: Switch off
        text: Once a month-end has passed without anyone going back, wipe the old disks.

  - type: cards
    tone: light
    title: Files that never reach the shared drive
    items:
      - icon: laptop
        title: On somebody’s desktop
        text: Schedule a backup of chosen folders, and a stolen laptop does not take the only draft with it.
        href: /features/automatic-backup
      - icon: inbox
        title: In a customer’s outbox
        text: A file request delivers their documents straight to the right department.
        href: /features/secure-file-sharing-for-business
      - icon: hard-drive
        title: Barred from the cloud
        text: When a contract keeps data on the premises, encrypt it on your own disks.
        href: /local-encryption-for-business

  - type: plans
    id: plans
    tone: tint
    audience: business
    free: false
    title: Count people, not servers
    text: Each seat covers one colleague on all of their computers and phones.

  - type: faq
    id: faq
    tone: light
    title: Questions about making the move
    items:
      - question: Will everything download to every laptop?
        answer: No. Staff see the full listing of their vaults, but a file occupies their disk only after they open or pin it.
      - question: How long will the first upload take?
        answer: Your connection decides. At a steady 100 megabits a second upstream, one terabyte needs about a day, so start the largest department on a Friday.
      - question: Do our folder permissions come across?
        answer: They do not. You invite viewers and editors to each new vault, which is a good moment to drop access that has outlived its reason.
      - question: Can our accounts package run from a vault?
        answer: Keep a live, multi-user database on its own server, because sync cannot merge simultaneous writes. Its nightly export is an ideal thing to store with us.
      - question: How would we leave?
        answer: Copy your files out through the desktop app. They are decrypted on your machine, in the formats they had when they went in.
