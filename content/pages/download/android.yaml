title: Download for Android, on Google Play or AppGallery
description: Install the app on Android 9 or later from Google Play or Huawei AppGallery. Check the publisher, set up fingerprint unlock and keep photo backup running.
sections:
  - type: download
    platform: android
    among: [android, huawei]
    eyebrow: For Android
    title: Photo backup that nobody else gets to browse
    text: Every shot is encrypted on the phone before it is sent, and your documents come along too. Available from Google Play and Huawei AppGallery.
    picture: android-app

  - type: table
    id: requirements
    tone: light
    title: Two stores, the same vaults
    text: Use whichever came with your phone. Your version of Android is shown in Settings, usually under About phone.
    columns: [Compared, Google Play, Huawei AppGallery]
    rows:
      - [Meant for, Phones and tablets with the Play Store, Huawei devices without it]
      - [Oldest system, Android 9, Android 9]
      - [Store account, Google Account, HUAWEI ID]
      - [Free to install, true, true]
      - [Works with every plan, true, true]
    note: "On a Huawei phone? [Go straight to AppGallery](/redirect?destination=appgallery)."

  - type: steps
    id: install
    tone: tint
    title: Install it and let it work
    picture: home-alt
    items:
      - title: Install from your store
        text: Open this page on the phone, follow the button for your store and tap Install.
      - title: Swap typing for a fingerprint
        text: The first unlock after signing in takes your master password. Later ones can use the phone’s sensor.
      - title: Switch on camera backup
        text: When Android asks about photos and videos, allow all of them. With a selection, the app cannot see what you shoot tomorrow.

  - type: prose
    id: verify
    tone: dark
    eyebrow: Verify the publisher
    title: Stay with the two stores
    text: |
      In either store, the developer shown with the app must be **{{company}}**. Once it is installed, Android accepts an update only if it carries the same developer’s signature, so the first install is the one to get right.

      Google Play and AppGallery are the only places where we publish for Android. An APK from a mirror site, a forum or a chat may have been rebuilt to capture what you type. If you have unlocked your vaults in one, remove it, change both of your passwords from another device and tell {{securityEmail}}.

  - type: cards
    tone: light
    title: If backup stops when the screen is off
    text: Phone makers save power by putting apps to sleep. Menu names vary, but the cause is nearly always one of these.
    items:
      - icon: battery-charging
        title: Battery limits
        text: Find {{brand}} in the list of apps in Settings, open its battery page and allow unrestricted background use.
      - icon: moon
        title: The maker’s own list
        text: On Samsung phones, take it off the list of sleeping apps. On Huawei, look for App launch and manage it manually.
      - icon: wifi
        title: A metered network
        text: Backup pauses on these by design. Check that Android is not treating your home Wi-Fi as metered.

  - type: faq
    id: faq
    tone: tint
    title: Android questions
    items:
      - question: Does it run on every Huawei phone?
        answer: It runs on those that take Android apps and are based on Android 9 or later. HarmonyOS 5, also known as NEXT, is a different system with apps of its own, and we do not make one for it.
      - question: Can I keep Google Photos as well?
        answer: You can, and the two will not interfere. Each uploads its own copy, though, and our encryption covers only ours. For privacy, turn the other backup off once you have checked that ours is complete.
      - question: Why can’t I unlock with my face?
        answer: Android grades each sensor, and on many phones a face check that uses only the selfie camera is not offered to apps. Use your fingerprint on those.
      - question: Can I put a local vault on the SD card?
        answer: Not from the phone. Local vaults are made and opened on [Windows](/download/windows) or [macOS](/download/mac). To have files with you offline, pin them in a cloud vault.

  - type: cta
    tone: dark
    title: More photos than {{plan.free.size}} will hold?
    text: Move up to {{plan.personal-500gb.size}} or {{plan.personal-2tb.size}} and bring the whole gallery.
    actions:
      - { label: See plans, href: /plans }
