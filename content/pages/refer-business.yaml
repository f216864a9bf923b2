title: Refer a business and get a year of {{plan.personal-2tb.size}}
description: Introduce a company to {{brand}}. If it buys five or more seats and stays, you get a year of Personal {{plan.personal-2tb.name}} and it gets 10% off its first year.
audience: business
sections:
  - type: hero
    eyebrow: Refer a business
    title: One introduction. *A year of {{plan.personal-2tb.size}}.*
    text: Know a firm that still sends passports and payslips as attachments? Put us in touch. If it becomes a customer with five seats or more, you both come away with something.
    actions:
      - { label: Make an introduction, href: "/refer-business#refer" }
      - { label: Read the conditions, href: /business-referral-terms-conditions }
    picture: refer-business

  - type: figures
    tone: light
    items:
      - { value: 1 year, label: "of Personal {{plan.personal-2tb.name}} for you, free" }
      - { value: 10%, label: off the first year for them }
      - { value: 5 seats, label: is the smallest order that counts }

  - type: steps
    tone: tint
    title: From a word in their ear to your reward
    items:
      - title: Ask them
        text: Check that your contact is happy to hear from us, and be clear that there is something in it for you.
      - title: Send the form
        text: Do this ahead of their order. We write to them and explain who suggested it.
      - title: They buy
        text: They mention the referral to our sales team before paying, and we reduce their first bill.
      - title: You hear from us
        text: When their 30-day guarantee runs out and they still have five seats, we email you to set up your year.

  - type: contrast
    tone: light
    title: Will your introduction count?
    first:
      title: It counts when
      items:
        - The company has never had our Business plan
        - You are the first to refer it
        - It orders directly from us and pays in full
        - You are 18 or over and free to accept a reward
    second:
      title: It does not when
      items:
        - The order was placed before your form arrived
        - An existing customer is adding a department
        - A business puts itself forward
        - The sale already earns a commission or creator’s fee

  - type: form
    id: refer
    tone: tint
    form: referral
    title: Who should we talk to?
    text: Sending this confirms that your contact has agreed to it, and that you accept the [referral terms](/business-referral-terms-conditions).
    points:
      - Give their work address, not a private one
      - We drop the matter if they say no
      - You learn whether you qualified, and nothing about their contract

  - type: faq
    id: faq
    tone: light
    title: Questions from referrers
    items:
      - question: Must I be a customer myself?
        answer: You do not have to pay for anything. The reward goes on a personal account, so [open a free one](/get-started) if you have none. Time that you have already bought is not lost.
      - question: Can I refer my employer, or a client I advise?
        answer: Yes, provided that you tell them about the reward and they approve it first. Your own professional rules must allow it too. A public official cannot refer a body whose buying decisions they have a say in.
      - question: Could I have cash instead?
        answer: No, and the year cannot be sold or passed on. If you recommend software for a living, the [affiliate programme](/affiliate) pays commission.
      - question: What if I know several companies?
        answer: Send a form for each. Every one that qualifies earns a reward, though a bigger order does not earn a bigger one.
      - question: Will I be billed when my year is up?
        answer: Only if you have chosen to subscribe. Otherwise you go back to the free allowance, with 90 days to download whatever exceeds it.
      - question: What about a friend who is not a business?
        answer: "[Invite them](/invite) instead, and you each gain extra storage."
