title: "{{brand}}: less busywork, more of your best work"
description: "{{brand}} keeps a team’s plans, work and decisions in one place, so that everyone knows what comes next."
sections:
  - type: hero
    eyebrow: Welcome to {{brand}}
    title: Less busywork. *More of your best work.*
    text: "{{brand}} keeps plans, work and decisions in one place, so that everyone on the team knows what comes next."
    actions:
      - { label: See plans, href: /plans }
      - { label: Talk to us, href: /contact }
    picture: overview

  - type: cards
    id: features
    eyebrow: Features
    title: Made for the way you already work
    items:
      - icon: layout-dashboard
        title: One clear view
        text: See what is under way, what is waiting and what is done, without asking around.
      - icon: zap
        title: Fewer chores
        text: Set up the steps that repeat just once, and let them run by themselves from then on.
      - icon: users
        title: Room for everyone
        text: Bring in colleagues and clients, and show each of them the part that is theirs.

  - type: split
    tone: tint
    eyebrow: Together
    title: Decide where the work is
    text: A question asked next to the work is answered next to it, and is still there when somebody wonders why.
    points:
      - Comments stay with the thing that they are about
      - Every task has one owner and one date
      - Newcomers can read up on the whole story
    action: { label: Find your plan, href: /plans }
    picture: teamwork

  - type: steps
    tone: dark
    eyebrow: How it works
    title: Up and running in three steps
    items:
      - title: Pick a plan
        text: Start with the one that fits today. You can move to another as your needs change.
      - title: Set up one project
        text: Take something that you are working on this week, and give it a home in {{brand}}.
      - title: Invite your team
        text: Send a link to the people who are part of it, and carry on from there together.

  - type: articles
    title: From the blog

  - type: cta
    title: Ready when you are
    text: Choose a plan, or tell us what you need and we will help you find the right one.
    actions:
      - { label: See plans, href: /plans }
      - { label: Contact us, href: /contact }
