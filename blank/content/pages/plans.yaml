title: Plans and prices
description: Compare the plans of {{brand}}, and see what each costs by the month or by the year.
sections:
  - type: plans
    id: plans
    tone: tint
    title: A plan for *every stage*
    text: Start with what you need today, and change it when that changes.

  - type: faq
    id: faq
    title: Before you choose
    items:
      - question: Which plan is right for me?
        answer: Take the smallest one that covers what you need this month. If you are unsure, [tell us about your work](/contact) and we will suggest one.
      - question: Should I pay monthly or yearly?
        answer: Monthly suits a first try, and yearly suits work that is settled. Each card shows what is billed, and when.
      - question: I have a coupon. Where does it go?
        answer: Open the link that came with it. We keep the code for a week and pass it to the checkout for you.

  - type: cta
    title: Need something that is not listed?
    text: Describe it to us, and we will tell you plainly whether {{brand}} can do it.
    actions:
      - { label: Contact us, href: /contact }
