title: "{{brand}} for business: encrypted storage for teams"
description: Give your team encrypted vaults, and yourself one panel for seats, sign-in and sharing rules. {{plan.business-2tb-yearly.size}} for each user, stored in the EU. Buy online or talk to sales.
audience: business
sections:
  - type: hero
    layout: stacked
    eyebrow: "{{brand}} for business"
    title: You run the company. *You hold the keys.*
    text: Contracts, payroll and next year’s plans, encrypted before they leave your staff’s devices. You decide who gets in, and your storage provider is never on the list.
    actions:
      - { label: Price your team, href: "/business#plans" }
      - { label: Talk to sales, href: "/business#contact" }
    points: [End-to-end encrypted, Single sign-on included, Hosted in the EU]
    picture: admin-panel

  - type: figures
    tone: light
    items:
      - { value: "{{plan.business-2tb-yearly.size}}", label: of cloud storage with every seat }
      - { value: 180 days, label: to undo an edit or a deletion }
      - { value: 12 months, label: of activity on record }
      - { value: 3 copies, label: "of your data, all encrypted" }

  - type: split
    tone: tint
    eyebrow: For the team
    title: Nobody has to learn cryptography
    text: People drag in a folder, open files in the programs they already use and send a link when the work is done. The app looks after the keys, so the safe way to share is also the quick one.
    points:
      - A shared vault for each department, client or project
      - Upload links for customers who have no account
      - Windows, macOS, iOS, Android and the browser
    action: { label: Plan your team’s storage, href: /business-cloud-storage }
    picture: team-vault

  - type: split
    tone: tint
    flip: true
    eyebrow: For whoever runs IT
    title: From first day to last, in one panel
    text: Give a new starter a seat and a group. Cut off the phone they left in a taxi. When they move on, restore their business vaults with a recovery key that only your organisation has.
    points:
      - Owner, admin and member roles
      - SAML 2.0 sign-on and a compulsory second factor
      - A log that you can export for your auditor
    action: { label: Review the security controls, href: /secure-business-cloud-storage }
    picture: activity-log

  - type: cards
    tone: dark
    title: For work that comes with a duty of confidence
    text: See which of your obligations we help with, and which stay on your desk.
    items:
      - icon: stethoscope
        title: Healthcare
        text: Referrals, scans and intake forms, seen by the care team alone.
        href: /business-cloud-storage/healthcare
      - icon: scale
        title: Law firms
        text: A separate key for every matter, from instruction to archive.
        href: /business-cloud-storage/lawyers
      - icon: landmark
        title: Financial services
        text: Statements and identity papers, collected without an inbox.
        href: /business-cloud-storage/financial-services
      - icon: graduation-cap
        title: Education
        text: Pupil records, unsat exams and research interviews.
        href: /business-cloud-storage/education
      - icon: shield-check
        title: GDPR
        text: What we offer as your processor, article by article.
        href: /business-cloud-storage/gdpr-compliance
      - icon: clipboard-check
        title: HIPAA
        text: The technical safeguards, and a business associate agreement.
        href: /business-cloud-storage/hipaa-compliance

  - type: plans
    id: plans
    tone: tint
    audience: business
    free: false
    title: One plan, with every control in it
    text: A firm of three gets the same admin panel as a firm of two hundred. Set the number of seats to see your yearly total.

  - type: faq
    id: faq
    tone: light
    title: Before you buy for a team
    items:
      - question: Why not give everyone a personal plan?
        answer: Personal accounts belong to the individuals, so the company cannot recover their files or set rules for them. Business adds that oversight, doubles the version history and comes with a data processing agreement.
      - question: Is there a minimum number of seats?
        answer: One is enough. The online checkout goes up to 250, and our sales team quotes for anything larger.
      - question: Can we try it first?
        answer: A [free account](/get-started) shows you the apps and the encryption. To test the admin panel, buy a few seats and run a pilot inside the 30-day money-back period.
      - question: Will it replace our office suite?
        answer: No. It takes over from the file server and the attachment. You keep your own editors, and colleagues cannot type in a document at the same moment.
      - question: What help do we get?
        answer: Onboarding to get your organisation set up, then priority support by email. Our staff cannot open your vaults, even to help.

  - type: form
    id: contact
    tone: tint
    form: sales
    eyebrow: Sales
    title: Tell us about your team
    text: Say how many of you there are and where your files live today. You can also write to {{salesEmail}}.
    points:
      - Get a quote for more than 250 seats
      - Read the data processing agreement before you order
      - Talk through single sign-on and moving your files
