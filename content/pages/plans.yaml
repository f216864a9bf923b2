title: Plans and prices
description: Compare the free, {{plan.personal-500gb.name}}, {{plan.personal-2tb.name}} and business plans. Each has the same end-to-end encryption, and paid plans have a 30-day money-back guarantee.
sections:
  - type: plans
    id: plans
    tone: tint
    title: The same lock, in every size
    text: Choose how much room you need. Every plan encrypts the same way and covers all your devices.

  - type: table
    id: compare
    title: Compare the plans
    columns: [Feature, Free, "{{plan.personal-500gb.name}}", "{{plan.personal-2tb.name}}", Business]
    rows:
      - [Cloud storage, "{{plan.free.size}}", "{{plan.personal-500gb.size}}", "{{plan.personal-2tb.size}}", "{{plan.business-2tb-yearly.size}} per user"]
      - [End-to-end encryption, true, true, true, true]
      - [Unlimited devices and local vaults, true, true, true, true]
      - [Sync and automatic backup, true, true, true, true]
      - [Earlier versions kept for, 7 days, 90 days, 90 days, 180 days]
      - [Shared vaults and transfer links, true, true, true, true]
      - [Link codes and download limits, false, true, true, true]
      - [File requests, false, true, true, true]
      - [Admin panel and activity log, false, false, false, true]
      - [Single sign-on, false, false, false, true]
      - [Support, Email, Priority, Priority, Priority and onboarding]

  - type: cards
    tone: dark
    eyebrow: Our guarantee
    title: Thirty days to change your mind
    items:
      - icon: undo-2
        title: A full refund
        text: Write to us within 30 days of your first payment and you get all of it back. You need give no reason.
      - icon: receipt-text
        title: No surprise at renewal
        text: A discount applies to the first payment. The price after that is printed on the card before you buy.
      - icon: door-open
        title: An open door
        text: Cancel when you like. Files over your new limit stay readable for 90 days, so there is time to move them.

  - type: faq
    id: faq
    title: Questions about paying
    items:
      - question: Which plan is right for me?
        answer: The free plan holds a life’s worth of paperwork. Choose {{plan.personal-500gb.size}} to add a photo library, and {{plan.personal-2tb.size}} if you shoot video or back up several computers. Local vaults never count towards your limit.
      - question: Should I pay monthly or yearly?
        answer: A year costs less than twelve months, and each card shows by how much. Monthly suits a project with an end date. The business plan is billed by the year.
      - question: How do I use a coupon?
        answer: Open the link that it came with. We remember the coupon for seven days and pass it to the checkout. An order takes one coupon, so when we know of two, you get the larger discount.
      - question: Can I pay in my own currency?
        answer: We show the currency that is usual where you are. Pick another above the plans, and the checkout follows your choice.
      - question: What if my team has more than 250 people?
        answer: "[Talk to our sales team](/business#contact). Larger teams get a quote, help with single sign-on and a planned move of their files."

  - type: cta
    title: Not sure yet? Start with free
    text: Move up whenever you run out of room. Your vaults stay as they are.
    actions:
      - { label: "Get {{plan.free.size}} free", href: /get-started }
