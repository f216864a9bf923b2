path: /{{slug}}-cloud
title: "{{brand}} cloud: where your encrypted files live"
description: Cloud vaults are stored as three encrypted copies in data centres in the European Union. See what we host, and when a local vault suits you better.
sections:
  - type: hero
    eyebrow: "{{brand}} cloud"
    title: Three copies, in the EU, *all encrypted*
    text: “The cloud” is a set of disks in a building somewhere. You are entitled to know where ours are, what is written on them and how to do without them.
    actions:
      - { label: Create a cloud vault, href: /get-started }
      - { label: "Cloud or local?", href: "#compare" }
    picture: three-copies

  - type: figures
    tone: tint
    items:
      - { value: EU, label: is where the data centres are }
      - { value: 3 copies, label: of every encrypted chunk }
      - { value: "0", label: master passwords on our servers }

  - type: split
    tone: light
    eyebrow: On our disks
    title: A warehouse of sealed boxes
    text: |
      The app on your device does the private work. The hosted service has the plainer task of accepting encrypted chunks, looking after them and returning them to the right account.

      Beside the chunks we hold encrypted names, wrapped keys and the bookkeeping that says whose they are and when they came. That is enough to keep devices in step and to turn a vault back to last week. It is not enough to tell a diary from a recipe.
    action: { label: Everything we know about an account, href: "/features/zero-knowledge-encryption#known" }
    picture: zero-knowledge

  - type: cards
    tone: dark
    title: Copies, history and location do different jobs
    items:
      - icon: layers
        title: Copies are for our mishaps
        text: Hardware wears out. When a disk holding one copy dies, two more remain, and you have nothing to set up.
      - icon: history
        title: History is for yours
        text: All three copies follow your instructions, including the ones you regret. Earlier versions are what let you take those back.
      - icon: map-pin
        title: Location is for the record
        text: If a client or a policy asks where the files are stored, the answer is the European Union, on free and paid plans alike.

  - type: table
    id: compare
    tone: light
    title: Cloud vault or local vault?
    text: The encryption is the same. What changes is who looks after the disk.
    columns: [Compared, Cloud vault, Local vault]
    rows:
      - [Kept on, Our storage in the EU, "Your drive, USB stick or network share"]
      - [Size, Up to your plan’s allowance, Whatever the disk holds]
      - [Opens on Windows and macOS, true, true]
      - [Opens on a phone or in a browser, true, false]
      - [Synced by us, true, false]
      - [Spare copies, We keep three in all, You make them]
      - [We see upload sizes and times, true, false]

  - type: split
    tone: tint
    flip: true
    eyebrow: Using both
    title: Our cloud is optional
    text: |
      Some files are not allowed to leave the building, and some are too bulky to be worth uploading. Give those a local vault, and use the cloud for whatever has to travel.

      You can even put a local vault in the sync folder of a provider that you already pay. They go on storing it, and can no longer read it.
    action: { label: Local encryption at work, href: /local-encryption-for-business }
    picture: local-vault

  - type: faq
    tone: light
    title: Questions about the service
    items:
      - question: Can I choose a different region?
        answer: No, cloud vaults are stored in the EU for everybody. If your data has to stay in some other country, a local vault on storage there is the way to do it.
      - question: Can I use it from outside Europe?
        answer: Yes. Your devices connect over TLS from wherever you happen to be. Remember that a file you open abroad is decrypted there, which may matter under your employer’s rules.
      - question: Does EU storage make my organisation GDPR compliant?
        answer: Not by itself. It helps with questions about where data goes, and business customers get a data processing agreement, but the other duties remain yours. See [which ones we can help with](/business-cloud-storage/gdpr-compliance).
      - question: What if I cannot reach the service?
        answer: Pinned files are already on your device and go on working. Online-only ones have to wait for the connection to return, so pin anything with a deadline attached.
      - question: How do I take my files out again?
        answer: Unlock the vault and copy them to any folder. They come out decrypted, in the formats they went in, and need nothing of ours to open.

  - type: cta
    tone: dark
    title: Take {{plan.free.size}} of it for nothing
    text: It is the same storage that paying customers use.
    actions:
      - { label: Get started, href: /get-started }
      - { label: "How much do I need?", href: /cloud-storage }
