title: Grow your free storage from {{plan.free.size}} to {{plan.free.size.plus10gb}}
description: "Every friend who joins {{brand}} on your invitation adds to your free space. See how the bonus adds up, whom to ask and what to do if you were invited."
sections:
  - type: hero
    tone: tint
    eyebrow: Referral bonus
    title: Turn {{plan.free.size}} into {{plan.free.size.plus10gb}}, *one friend at a time*
    text: Running short of space does not have to mean paying. Each person you bring to {{brand}} makes your allowance a gigabyte bigger, and theirs too.
    actions:
      - { label: Invite the first one, href: "/invite#send" }
      - { label: I was invited, href: "/referral-campaign#invited" }
    picture: all-devices

  - type: table
    id: totals
    tone: light
    title: How a free account grows
    columns: [Friends who complete an invitation, Your bonus, Your cloud storage]
    rows:
      - [None yet, 0 GB, "{{plan.free.size}}"]
      - [One, 1 GB, "{{plan.free.size.plus1gb}}"]
      - [Three, 3 GB, "{{plan.free.size.plus3gb}}"]
      - [Seven, 7 GB, "{{plan.free.size.plus7gb}}"]
      - [Ten or more, 10 GB, "{{plan.free.size.plus10gb}}"]
    note: If you joined by invitation, that first gigabyte counts towards the ten, so nine friends take you to the top. The [full terms](/referral-terms-of-service) have the rest.

  - type: cards
    tone: dark
    title: Start with the people you already send files to
    text: Ask them first. An expected invitation is a favour, and an unexpected one is spam.
    items:
      - icon: house
        title: Whoever you live with
        text: The tenancy agreement and the insurance policy concern you both. Housemates and partners qualify, each with their own account.
      - icon: heart-handshake
        title: The relative you help with computers
        text: Set it up together on your next visit, and see that their recovery key ends up somewhere sensible.
      - icon: tent
        title: Your holiday companions
        text: Everyone came home with different photos. Pool the best in one shared vault.

  - type: steps
    id: invited
    tone: light
    eyebrow: On the receiving end?
    title: Claim your extra gigabyte
    picture: first-steps
    items:
      - title: Begin from the email
        text: Sign up through the invitation itself. Registering some other way forfeits the bonus for you and for the sender.
      - title: Keep the same address
        text: Your new account has to use the mailbox where the invitation arrived.
      - title: Install and sign in
        text: "[Get the app](/download) for your phone or computer. That completes it, and you begin with {{plan.free.size.plus1gb}}."

  - type: faq
    tone: tint
    title: The small print, in short
    items:
      - question: Does the extra space expire?
        answer: Fairly earned space lasts as long as your account does. It stays even if the friend later leaves, or we close the programme.
      - question: Do I get paid features along with it?
        answer: Only room. A free account still keeps seven days of versions, and file requests still need [a subscription](/plans#compare).
      - question: Could I invite my own second address?
        answer: No. Invented friends and throwaway mailboxes break the rules, and we can remove storage gained that way.
      - question: I got an invitation that I do not want. What now?
        answer: Ignore it, and no account is created. You can also [tell us not to email you again](/unsubscribe).

  - type: cta
    title: Thought of somebody?
    text: All it takes is their address and yours.
    actions:
      - { label: Go to the invitation form, href: "/invite#send" }
