title: "Rough Cut Club offer: storage for footage and edits"
description: Keep project files and camera originals encrypted off-site, and see how long a shoot takes to upload. With a coupon for Rough Cut Club viewers.
sections:
  - type: hero
    eyebrow: For Rough Cut Club viewers
    title: Take the dread out of *“media offline”*
    text: The cast has gone home and the location is a building site. Whatever happens to the edit drive now, the film has to survive it.
    actions:
      - { label: Make space for the rushes, href: "/youtube/rough-cut-club#plans" }
    points: [Any clip size in the apps, Uploads pick up where they stopped]
    picture: creator-studio

  - type: split
    tone: light
    title: Cut locally, protect in order
    text: |
      Keep editing from your fastest disk. Back up the project file first: it is tiny, and it holds every decision you have made. Camera originals and location sound go next. Skip the render cache altogether.

      For a remote editor, share a vault of proxies. They pin it, cut against the small files and pass the timeline back for you to relink.
    picture: automatic-backup

  - type: figures
    tone: dark
    title: How long does 100 GB of footage take to send?
    text: Best-case arithmetic for three upload speeds. Real connections are slower, so start it overnight.
    items:
      - { value: 11 hours, label: at 20 Mbit/s }
      - { value: 2¼ hours, label: at 100 Mbit/s }
      - { value: 27 minutes, label: at 500 Mbit/s }

  - type: plans
    id: plans
    tone: tint
    audience: personal
    coupon: ROUGHCUT25
    free: false
    title: Sized for a short, or a season
    text: Shooting at 100 Mbit/s, you would fill {{plan.personal-2tb.size}} in roughly {{plan.personal-2tb.size.hourly45gb}}. Rough Cut Club is a sample channel.

  - type: faq
    tone: light
    title: Notes from the edit suite
    items:
      - question: How do I deliver a 60 GB master?
        answer: Transfer links stop at 5 GB, which suits a compressed review copy. For the master, invite the recipient to a vault and have them use the desktop app.
      - question: Can clients leave timecoded comments?
        answer: No, this is storage without a review tool. Burn the timecode into your export and ask for notes in a document.
      - question: What about an archive larger than {{plan.personal-2tb.size}}?
        answer: Move wrapped projects into local vaults on your own drives, which cost nothing extra. Make two, and keep them at different addresses.
