title: "Go premium: offers on personal plans"
description: See whether a sale is running on the {{plan.personal-500gb.name}} and {{plan.personal-2tb.name}} plans, what you would pay today and at renewal, and what upgrading from the free plan gives you.
sections:
  - type: sale
    live:
      eyebrow: On sale now
      title: More private space, for less
      text: The discount is already worked into the plans below. It comes off your first payment, and there is no code to copy.
    idle:
      picture: storage-meter
      eyebrow: Go premium
      title: No sale today, and plenty of room
      text: When we run an offer, it appears on this page. Until then the regular prices apply, and paying by the year is the way to spend less.
    picture: sale

  - type: plans
    id: plans
    tone: tint
    audience: personal
    free: false
    title: Today’s prices
    text: Buying seats for colleagues? [Business offers have their own page](/special/business).

  - type: table
    tone: light
    title: What changes when you upgrade
    columns: [You get, Free, Premium]
    rows:
      - [Space in the cloud, "{{plan.free.size}}", "{{plan.personal-500gb.size}} or {{plan.personal-2tb.size}}"]
      - [Time to recover a deleted file, 7 days, 90 days]
      - [A code on each transfer link, false, true]
      - [A cap on a link’s downloads, false, true]
      - [Uploads from people with no account, false, true]
      - [Help by email, Standard, Priority]
    note: Premium means either of the paid personal plans. They differ only in size.

  - type: split
    tone: dark
    eyebrow: Longer history
    title: Some losses take weeks to notice
    text: You tidy a folder in March and go looking for the warranty in April. With a week of history it is long gone. With 90 days, it is waiting among your deleted files, along with every draft that you saved over in that time.
    action: { label: How rewinding a vault works, href: /blog/vault-rewind }
    picture: vault-rewind

  - type: faq
    id: faq
    tone: light
    title: The small print, in large print
    items:
      - question: Does a sale price last?
        answer: It covers one payment, which is a year on a yearly plan and a month on a monthly one. After that you renew at the regular price until you cancel.
      - question: Can I add a coupon on top?
        answer: Discounts do not stack. If you arrive with a coupon that we recognise during a sale, the checkout gets whichever saves you more.
      - question: Is a discounted plan cut down in any way?
        answer: Not at all. It has the full allowance, the same features and the 30-day money-back guarantee.
      - question: Should I wait for the next sale?
        answer: Not with files that exist in only one place. Put the irreplaceable ones in a free account today, and upgrade when the price suits you.

  - type: cta
    tone: tint
    title: Only need a little more?
    text: Each friend who joins and signs in to an app earns you both 1 GB, up to 10 GB.
    actions:
      - { label: Invite a friend, href: /invite }
