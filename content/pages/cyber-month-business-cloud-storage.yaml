title: Cyber Month offer on business cloud storage
description: See whether the Cyber Month sale is on, what it takes off your team’s first year of encrypted storage, and what you would pay at renewal.
audience: business
sections:
  - type: sale
    campaign: cyber-month-banner
    picture: cyber-month
    live:
      eyebrow: Cyber Month
      title: Start next year with the team’s files locked
      text: Order before the sale closes and pay less for the first year of every seat. It is the complete Business plan, with time enough to ask your colleagues first.
    idle:
      eyebrow: Cyber Month
      title: Cyber Month is not running at the moment
      text: This seasonal offer is closed. You will find today’s price for the Business plan below, along with a checklist that is useful in any month.

  - type: plans
    id: plans
    tone: tint
    audience: business
    free: false
    title: Your first year, and the years after
    text: Enter your headcount. Take both the opening payment and the renewal figure to whoever approves the spending.

  - type: steps
    tone: light
    eyebrow: A month to decide
    title: Four weeks from order to rollout
    text: A sale is a poor reason to pick the wrong system. The guarantee runs for 30 days from payment, so spend them finding out.
    items:
      - title: Week one, lay the ground
        text: Go through onboarding, lock away the organisation recovery key and switch on the second-factor requirement.
      - title: Week two, do real work
        text: Move a single live project across. Include the colleague who likes new software least.
      - title: Week three, break things
        text: Delete a folder and bring it back. Sign out a phone. Recover a test member’s vault.
      - title: Week four, make the call
        text: Invite everybody else, or ask for the refund while it is still open to you.

  - type: split
    tone: dark
    eyebrow: The busy season
    title: Be ready before the office empties
    text: The end of the year brings temporary staff, rushed invoices and long breaks when nobody is watching the systems. It is a sensible time to know that a mistake made in December can still be reversed in spring.
    points:
      - Roll a vault back by as much as 180 days
      - Give seasonal workers only the vaults they need
      - Send year-end accounts by a link that lapses
    action: { label: How we handle incidents, href: /secure-business-cloud-storage }
    picture: vault-rewind

  - type: contrast
    tone: light
    title: Is it the right purchase for you?
    first:
      title: Likely, if you
      items:
        - Hold papers that clients expect to stay secret
        - Have work scattered over personal accounts
        - Want your data kept within the EU
    second:
      title: Unlikely, if you
      items:
        - Write most documents together in real time
        - Rely on searching the text inside files
        - Need background sync on Linux desktops

  - type: faq
    id: faq
    tone: tint
    title: Cyber Month, in detail
    items:
      - question: When does the offer end?
        answer: While it is open, the top of this page says so and the reduced price appears on the card. It closes at one fixed moment worldwide, which may not be midnight where you are.
      - question: Do we have to type in a code?
        answer: No. During the sale, the button on the plan carries the coupon to the checkout. Confirm the total there before paying.
      - question: Is anything left out of a discounted seat?
        answer: Nothing. It has {{plan.business-2tb-yearly.size}}, single sign-on, the admin panel and priority support, like any other.
      - question: What do we pay in the second year?
        answer: The regular yearly price for your seats, unless you cancel. Budget on that figure.
      - question: Our purchasing process is slow. What should we do?
        answer: "[Contact sales](/business#contact) early for the paperwork, particularly if you need over 250 seats and so cannot order online."

  - type: cta
    tone: dark
    title: Need to convince someone else?
    text: The business overview explains the product to a colleague who has never heard of us.
    actions:
      - { label: Read the overview, href: /business }
