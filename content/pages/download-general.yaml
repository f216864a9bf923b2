title: Install the free app
description: A short route to the app for your device, with {{plan.free.size}} of encrypted cloud storage that needs no card and never expires.
visibility: noindex
sections:
  - type: download
    eyebrow: Free to keep
    title: A private place for files, ready in minutes
    text: Install {{brand}} and get {{plan.free.size}} that only you can read. We will not ask for a card, and there is no trial to run out.
    picture: zero-knowledge

  - type: steps
    tone: light
    title: Once it has downloaded
    items:
      - title: Open it
        text: Follow the prompts to install, then create your account or sign in.
      - title: Make your key
        text: Pick a master password, and put the recovery key on paper when it appears.
      - title: Fill a vault
        text: Start with whatever you would least like a stranger to find.

  - type: cta
    tone: tint
    title: Want to check it over first?
    text: The main download page lists what your device needs and how to confirm the publisher.
    actions:
      - { label: See requirements, href: "/download#requirements" }
      - { label: Verify the file, href: "/download#verify" }
