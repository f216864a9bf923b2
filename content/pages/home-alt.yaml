title: "{{brand}}: a private home for your photos"
description: Back up your camera roll to a vault that opens with your fingerprint or face. Photos are encrypted on your phone first, and {{plan.free.size}} is free for good.
visibility: noindex
sections:
  - type: hero
    layout: beside
    eyebrow: Private photo and file storage
    title: Your life is on your phone. *Keep it yours.*
    text: First steps, last summers and the photo of your passport. {{brand}} backs them all up, and encrypts them before they leave your hand.
    actions:
      - { label: "Get {{plan.free.size}} free", href: /get-started }
      - { label: See plans, href: "#plans" }
    points: [iPhone and Android, No card needed, No advertising]
    picture: home-alt

  - type: split
    tone: light
    eyebrow: Camera roll backup
    title: Lose the phone, keep the pictures
    text: Phones get dropped in lakes and left on buses. Switch on backup once and your photos are copied to a vault, ready to be opened on whichever phone comes next.
    points:
      - Holds off on metered connections, to spare your data
      - Stored in triplicate in the European Union
    action: { label: More about backup, href: /features/automatic-backup }
    picture: android-app

  - type: split
    tone: light
    flip: true
    eyebrow: Nobody looking
    title: You see your children. We see noise.
    text: A camera roll shows who you love, where you live and what the doctor asked you to keep an eye on. We cannot recognise a face in it, build a profile from it or train anything on it, because we never have the key.
    action: { label: What we can and cannot see, href: /features/zero-knowledge-encryption }
    picture: zero-knowledge

  - type: steps
    tone: dark
    title: Set it up from the sofa
    items:
      - title: Install the app
        text: Find it on the App Store, Google Play or AppGallery, and make a free account.
      - title: Choose a master password
        text: Write down the recovery key that appears. From then on, a touch or a glance unlocks the app.
      - title: Turn on backup
        text: Join your Wi-Fi, plug in the charger and let it work through the years.

  - type: cards
    tone: light
    title: Then do something with them
    items:
      - icon: users
        title: Start a family vault
        text: Invite the grandparents as viewers, and keep the school play off social media.
      - icon: send
        title: Send the whole weekend
        text: One link carries up to 5 GB of originals to friends, who need no app.
        href: /features/secure-file-transfer
      - icon: monitor
        title: Move to a bigger screen
        text: The same vault opens on your PC or Mac, without a cable in sight.
        href: /features/cloud-sync
      - icon: file-text
        title: Add the paperwork
        text: Tickets, policies and certificates deserve the same lock as your pictures.
        href: /document-storage

  - type: plans
    id: plans
    tone: tint
    audience: personal
    title: How big is your camera roll?
    text: At 4 MB a picture, the free plan takes about {{plan.free.size.per4mb}} and {{plan.personal-500gb.size}} takes about {{plan.personal-500gb.size.per4mb}}. [Work out your size](/cloud-storage).

  - type: faq
    id: faq
    tone: light
    title: Before you hand us your photos
    items:
      - question: My phone already backs up. Why change?
        answer: Check who holds the keys to that backup. Unless it is end-to-end encrypted, the company behind it is able to view your pictures. Here that protection is always on, and it works the same on iPhone and Android.
      - question: Can I search for “beach” or for a person?
        answer: No. Nothing analyses what your pictures show, so you find things by browsing, and by the folders and names you give them.
      - question: Do you get my fingerprint or face?
        answer: Never. The phone makes that check itself, and [the app is not given the image](/blog/biometric-unlock-explained).
      - question: What do I need when I get a new phone?
        answer: Sign in and type your master password, since a fingerprint does not carry over. If you have forgotten it, use the recovery key. Without one of the two your photos cannot be recovered, even by us.
      - question: Will it run on my phone?
        answer: It needs iOS 16 or Android 9, or anything newer. Tablets and computers can join the same account at no extra charge.

  - type: cta
    tone: dark
    title: Back up tonight, while it charges
    text: Begin with the free {{plan.free.size}}, and add room if you like what you find.
    actions:
      - { label: "Get {{plan.free.size}} free", href: /get-started }
      - { label: Get the phone app, href: /download/app }
