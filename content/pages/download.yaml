title: Download for Windows, macOS, iOS and Android
description: Get the free app for your computer, phone or tablet, or use a browser. See what each version needs, what it can do and how to check that it is genuine.
sections:
  - type: download
    eyebrow: Download
    title: Get {{brand}} on this device
    text: The app is where the encrypting happens. It is free to install, on as many computers, phones and tablets as you like.
    picture: all-devices

  - type: table
    id: requirements
    tone: light
    title: What each version needs
    columns: [Platform, System, Hardware, Comes as]
    rows:
      - [Windows, Windows 10 or 11, "64-bit x64 or Arm, 400 MB free", A signed installer]
      - [Mac, macOS 12 or later, "Apple silicon or Intel, 350 MB free", A signed and notarised disk image]
      - [iPhone and iPad, iOS or iPadOS 16 or later, Phone or tablet, An App Store download]
      - [Android, Android 9 or later, Phone or tablet, A Google Play or AppGallery download]
      - [Web, "Current Chrome, Edge, Firefox or Safari", Whatever runs the browser, A web page]
    note: The space shown is for the program itself. Allow more for files that you keep offline.

  - type: steps
    id: install
    tone: tint
    title: From download to first file
    picture: first-steps
    items:
      - title: Install
        text: Run the installer on a computer, or let the store do it on a phone. The guides below cover each in detail.
      - title: Sign in and unlock
        text: Your account details connect the device, and your master password opens the vaults. Newcomers can [set both up first](/get-started).
      - title: Add something
        text: Put a document in a cloud vault. When it shows up on a second device, you know that everything works.

  - type: cards
    tone: light
    title: A guide for every device
    items:
      - icon: monitor
        title: Windows
        text: Run the setup file and check who signed it.
        href: /download/windows
      - icon: laptop
        title: macOS
        text: Install from the disk image and allow access to your folders.
        href: /download/mac
      - icon: tablet-smartphone
        title: iPhone and iPad
        text: Set up Face ID or Touch ID, then photo backup.
        href: /download/ios
      - icon: smartphone
        title: Android
        text: Pick your store and keep backups running in the background.
        href: /download/android
      - icon: globe
        title: Web access
        text: Reach your files from Linux, a Chromebook or a borrowed desk.
        href: /download/web-access
      - icon: signpost
        title: Still deciding?
        text: Compare what the computer, phone and browser versions do.
        href: "/{{slug}}-download#compare"

  - type: prose
    id: verify
    tone: dark
    eyebrow: Before you run it
    title: Make sure the copy is ours
    text: |
      You are about to type your master password into this program, so a counterfeit would undo everything else. Checking takes a minute.

      - **On a computer,** work out the SHA-256 hash of the file and find it in [our list of checksums](/redirect?destination=checksums). Then confirm that the signature names {{company}}. Here are the commands for [Windows](/download/windows#verify) and for [macOS](/download/mac#verify).
      - **On a phone,** reach the store through a button on this site, and read the developer’s name before you tap.
      - **In a browser,** look for `app.{{domain}}` in the address bar.

      If anything differs, stop there and tell {{securityEmail}} where the copy came from.

  - type: faq
    id: faq
    tone: light
    title: Questions about the apps
    items:
      - question: Is there a separate download for paid plans?
        answer: No. Free, personal and business accounts all use the same apps. Your plan belongs to your account, so it follows you to any device where you sign in.
      - question: Why was I offered the wrong platform?
        answer: We go by how your browser describes itself, and some are misleading. Safari on an iPad, for instance, usually claims to be a Mac. Choose yours from the links under the main button.
      - question: Will installing it fill my disk with everything I have stored?
        answer: No. A new device lists your files without fetching them. One is downloaded when you open it or pin it.
      - question: Is there a version for Linux?
        answer: There is not. [Web access](/download/web-access) opens your cloud vaults there, though without folder backup or local vaults.

  - type: cta
    tone: dark
    title: No account yet?
    text: Opening one costs nothing and comes with {{plan.free.size}} of encrypted space.
    actions:
      - { label: Create an account, href: /get-started }
      - { label: See plans, href: /plans }
