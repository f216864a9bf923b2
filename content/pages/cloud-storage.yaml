title: Cloud storage from {{plan.free.size}} free to {{plan.personal-2tb.size}}
description: Work out how much cloud storage you need. See what fits in {{plan.free.size}}, {{plan.personal-500gb.size}} and {{plan.personal-2tb.size}}, what uses your allowance, and what happens if you change plan.
sections:
  - type: hero
    eyebrow: Cloud storage
    title: Room for everything *you mean to keep*
    text: Start with {{plan.free.size}} that never expires, and move to {{plan.personal-500gb.size}} or {{plan.personal-2tb.size}} when the photos arrive. Here is how to tell which size is yours.
    actions:
      - { label: "Start with {{plan.free.size}}", href: /get-started }
      - { label: See sizes and prices, href: "#plans" }
    picture: storage-meter

  - type: table
    tone: light
    title: What fits in a gigabyte, or {{plan.personal-2tb.size.per1gb}}
    text: Paperwork takes almost nothing. Photographs add up slowly. Video is what usually settles the matter.
    columns: [If you stored only, "{{plan.free.size}}", "{{plan.personal-500gb.size}}", "{{plan.personal-2tb.size}}"]
    rows:
      - [Scanned documents of 1 MB, "{{plan.free.size.per1mb}}", "{{plan.personal-500gb.size.per1mb}}", "{{plan.personal-2tb.size.per1mb}}"]
      - [Phone photos of 4 MB, "{{plan.free.size.per4mb}}", "{{plan.personal-500gb.size.per4mb}}", "{{plan.personal-2tb.size.per4mb}}"]
      - [Raw camera files of 40 MB, "{{plan.free.size.per40mb}}", "{{plan.personal-500gb.size.per40mb}}", "{{plan.personal-2tb.size.per40mb}}"]
      - [HD video at 4 GB an hour, "{{plan.free.size.hourly4gb}}", "{{plan.personal-500gb.size.hourly4gb}}", "{{plan.personal-2tb.size.hourly4gb}}"]
      - [4K video at 20 GB an hour, "{{plan.free.size.hourly20gb}}", "{{plan.personal-500gb.size.hourly20gb}}", "{{plan.personal-2tb.size.hourly20gb}}"]
    note: This is simple division, with 1 GB taken as 1,000 MB. Your own files will vary with the camera and its settings.

  - type: steps
    tone: tint
    title: Measure before you buy
    items:
      - title: Ask your phone
        text: Its storage settings show how much the photos and videos occupy. If it keeps only small copies, look up the size of the full library.
      - title: Ask your computer
        text: Select your main folders and open Properties on Windows or Get Info on a Mac. Leave out programs and games.
      - title: Allow for next year
        text: See how much you added in the past twelve months and put that on top. There is no point paying now for space you will need in five years.

  - type: split
    tone: dark
    eyebrow: How space works
    title: Count your files, not your devices
    text: |
      Your allowance is for what you keep in the cloud, whether you dropped it into a vault or a backup put it there. A 10 GB folder is still 10 GB when you open it on a laptop, a tablet and two phones.

      Nor does it have to fit on any of them. A file is downloaded when you open or pin it, and until then it is only a name in a list.
    action: { label: "Where {{brand}} keeps your data", href: "/{{slug}}-cloud" }
    picture: all-devices

  - type: cards
    tone: light
    title: Three ways to make it go further
    items:
      - icon: hard-drive
        title: Put archives in a local vault
        text: Finished projects can rest, encrypted, on your own drive at any size. Give that drive a backup of its own.
        href: /blog/encrypt-a-usb-drive
      - icon: gift
        title: Invite a friend
        text: Each of you gains 1 GB once they sign in to an app. You can collect up to 10 GB that way.
        href: /invite
      - icon: list-checks
        title: Be choosy about backup
        text: Installers and downloaded films can be fetched again. Spend the space on things that you made.
        href: /features/automatic-backup

  - type: plans
    id: plans
    tone: tint
    audience: personal
    title: Pick your size
    text: For several people at work, the [business plan](/business-cloud-storage) gives {{plan.business-2tb-yearly.size}} to each.

  - type: faq
    tone: light
    title: Questions about space
    items:
      - question: Does encryption make my files bigger?
        answer: Only by a sliver. Each 4 MB chunk carries a few extra bytes that prove it has not been altered. You can plan with the sizes that your computer reports.
      - question: Will my photos lose quality?
        answer: No. Our servers cannot decode a picture, let alone shrink it. You download the very bytes that you put in.
      - question: How large can one file be?
        answer: In the apps, as large as your remaining space. Through a browser the most is 5 GB a file.
      - question: What if I move to a smaller plan and have too much stored?
        answer: You have 90 days in which the excess can still be read. Use them to download it, or to shift it into a local vault.
      - question: Is there anything above {{plan.personal-2tb.size}}?
        answer: Not as a personal plan. People with bigger collections can keep current work in the cloud and the remainder in local vaults, where the disk is the only limit.
