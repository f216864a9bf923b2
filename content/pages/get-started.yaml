title: Get started with {{plan.free.size}} free
description: Create a free account, choose a master password, save your recovery key and add your first files. What to have ready, and what each secret is for.
sections:
  - type: hero
    eyebrow: Get started
    title: Your first vault is *minutes away*
    text: Bring an email address and a pen. You will leave with {{plan.free.size}} of storage that opens for you and no one else.
    actions:
      - { label: Create a free account, href: "/redirect?destination=signup" }
      - { label: I already have one, href: "/redirect?destination=signin" }
    points: [No card, No time limit, Every device you own]
    picture: first-steps

  - type: steps
    id: steps
    tone: light
    title: Four steps, in this order
    items:
      - title: Open your account
        text: "[Sign up](/redirect?destination=signup) with your email address and an account password, then [install the app](/download)."
      - title: Choose a master password
        text: This is the one that locks your files. Six or more random words are strong and easy to type, and [dice will pick them for you](/blog/make-a-passphrase-with-dice).
      - title: Save your recovery key
        text: It is on screen once only. Print it or write it out, and check every character before moving on.
      - title: Add your first files
        text: Make a cloud vault and drag a folder in. The originals stay put unless you ask to move them.

  - type: split
    tone: dark
    eyebrow: The step not to skip
    title: We cannot let you back in
    text: |
      Other services can reset everything because they hold your keys. We hold none, which is the reason to choose us and also your one responsibility.

      Forget the master password and the recovery key rescues you. Lose that as well, and your files stay encrypted for ever. Give the sheet a home where you would think to look in five years.
    action: { label: Good places for a recovery key, href: /blog/store-a-recovery-key }
    picture: recovery-key

  - type: table
    id: secrets
    tone: light
    title: Which secret does what
    columns: [Secret, Its job, When you use it, Keep it]
    rows:
      - [Account password, Identifies you to us, Signing in, In a password manager]
      - [Master password, Decrypts your keys, Unlocking a device, In your head]
      - [Recovery key, Stands in for the master password, Only if you forget that, "On paper, at home"]
    note: Make the two passwords different. Nobody from {{brand}} will ever ask you for any of the three.

  - type: platforms
    tone: tint
    title: Pick a device to begin on
    text: Any will do, and the others can join later.

  - type: faq
    id: faq
    tone: light
    title: Before you sign up
    items:
      - question: Do I need to understand encryption?
        answer: No. You work with files and folders as you always have, and the app handles the keys. If you are curious, [the design is described here](/features/end-to-end-encryption).
      - question: What happens when I reach {{plan.free.size}}?
        answer: You are never charged automatically, as we have no card of yours. Clear some space, [invite friends](/invite) for up to 10 GB more, or [choose a larger plan](/plans).
      - question: Can I do all this in a browser?
        answer: Yes, [web access](/download/web-access) is enough for storing and fetching files. Automatic backup is the main reason to install an app.
      - question: I am setting this up for a team. Do I start here?
        answer: Start with [the business plan](/business#plans) instead. It gives each colleague a seat, and gives you an admin panel for managing them.

  - type: cta
    tone: dark
    title: Got that pen?
    text: Then you have everything you need.
    actions:
      - { label: Create a free account, href: "/redirect?destination=signup" }
