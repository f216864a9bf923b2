title: Choose a paid plan and download the app
description: Pick {{plan.personal-500gb.size}} or {{plan.personal-2tb.size}}, then install the app on each of your devices. Paid plans add 90 days of versions, file requests and codes on links.
sections:
  - type: download
    eyebrow: Premium
    title: Install now, with room for all of it
    text: Get the app for this device, then [choose {{plan.personal-500gb.size}} or {{plan.personal-2tb.size}}](#plans). The order does not matter, because the space is added to your account.
    picture: storage-meter

  - type: plans
    id: plans
    tone: tint
    audience: personal
    free: false
    title: Pick your size
    text: Add up the folders and photo libraries that you mean to protect, and leave a margin for next year’s.

  - type: steps
    tone: light
    title: How the plan reaches your devices
    items:
      - title: Order with your own address
        text: If you already have a free account, use its email address at the checkout, so that your vaults and the new space end up together.
      - title: Sign in everywhere
        text: There is no licence key to enter, and no count of installations to keep.
      - title: Back up what did not fit
        text: Add the folders that you left out, and turn on the camera roll for each phone.

  - type: split
    tone: dark
    flip: true
    eyebrow: Beyond the space
    title: More say over what you send
    text: A subscription lets you put a code on a transfer link and cap its downloads, so a forwarded email is no longer a way in. File requests work in the other direction, letting anyone deliver into your vault.
    points:
      - Ninety days to undo a mistake, up from seven
      - Your email goes ahead in the support queue
    action: { label: See transfer links, href: /features/secure-file-transfer }
    picture: transfer-link

  - type: faq
    id: faq
    tone: light
    title: Upgrading, in practice
    items:
      - question: I have the free app already. Must I reinstall?
        answer: No, it is the same program. Nothing has to be uploaded again, and your master password and recovery key do not change.
      - question: Will my devices run it?
        answer: It needs 64-bit Windows 10, macOS 12, iOS 16 or Android 9, or something newer. Install it and [verify your copy](/download#verify) before paying if you want to be certain.
      - question: Is the encryption stronger when I pay?
        answer: It is exactly the same. You are buying capacity, history and sharing controls.
      - question: What if it does not suit me?
        answer: Ask {{supportEmail}} for a refund during the first 30 days. You keep the app and return to the free plan.
