title: Current offers on the Business plan
description: Check for a discount on encrypted storage for your team, see what a seat includes, and learn how sale prices, coupons and referrals work together.
audience: business
sections:
  - type: sale
    picture: sale
    live:
      eyebrow: Offer for teams
      title: A good moment to bring the whole team
      text: A promotion is under way. Choose your seats below to see what it means for your first invoice, and what the plan costs afterwards.
    idle:
      picture: team-vault
      eyebrow: Offers for teams
      title: No business sale today
      text: When we run one, it appears here. Meanwhile the standard price covers every feature, and an introduction from someone you know may still lower your first bill.

  - type: plans
    id: plans
    tone: tint
    audience: business
    free: false
    title: Today’s price for your team
    text: Seats are paid for a year at a time. Any sale that applies to you is already counted in the total.

  - type: table
    tone: light
    title: Ways to pay less
    text: They do not stack, so take whichever is worth most to you.
    columns: [Route, Who it is for, What to do]
    rows:
      - [A sale, Teams ordering while it lasts, Buy from this page]
      - [A coupon, Anyone given one that covers Business, Follow its link before choosing seats]
      - [A referral, New customers taking at least five seats, Tell sales who introduced you before you pay]
    note: The [referral conditions](/business-referral-terms-conditions) say which orders count.

  - type: split
    tone: dark
    flip: true
    eyebrow: No extras to add
    title: The price of a seat is the price of all of it
    text: |
      When you compare quotes, look at what the cheapest tier leaves out. A low headline figure is little use if single sign-on or the audit trail sits two tiers higher.

      We sell teams a single plan. Whatever you pay for it, each colleague gets the following.
    points:
      - "{{plan.business-2tb-yearly.size.long}}, reachable from any number of devices"
      - Roughly six months of file history
      - Central control of members, groups and links
      - Sign-in through your SAML identity provider
      - Help getting started, and priority replies afterwards
    action: { label: Tour the Business plan, href: /business }
    picture: admin-panel

  - type: faq
    id: faq
    tone: light
    title: The small print, at full size
    items:
      - question: How many seats should we order?
        answer: One for each person who works in your company’s vaults. Clients who merely download from a link, or upload through a file request, need none.
      - question: Does a discount last beyond the first year?
        answer: It reduces your opening payment only. From the first anniversary the subscription continues at the undiscounted rate, for as long as you keep it.
      - question: Can we get a refund on a sale purchase?
        answer: Yes. The 30-day guarantee is the same with or without an offer, and gives back what you were actually charged.
      - question: I saw a sale advertised. Why is it not here?
        answer: It may have finished, or been limited to personal plans or to certain countries. Offers for individuals have [a page of their own](/special).
      - question: Can we pay month by month?
        answer: Not for Business. Someone who works alone and can do without the admin panel may prefer [a personal plan](/plans), which has a monthly option.

  - type: cta
    tone: tint
    title: Ordering for a larger organisation?
    text: Above 250 seats, we prepare a quote for you.
    actions:
      - { label: Request a quote, href: "/business#contact" }
