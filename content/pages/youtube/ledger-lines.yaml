title: "Ledger Lines offer: a vault for your money papers"
description: File payslips, statements and tax returns where only you can read them, and stop emailing them to your accountant. With a Ledger Lines viewer coupon.
sections:
  - type: hero
    tone: light
    eyebrow: For Ledger Lines viewers
    title: You track every penny. *Who else can?*
    text: A well-kept money folder lists your salary, your account numbers and your address in one convenient place. Make it convenient for you alone.
    actions:
      - { label: Run the numbers, href: "/youtube/ledger-lines#plans" }
    picture: document-storage

  - type: table
    tone: tint
    title: A filing system in four lines
    columns: [Paperwork, Where it goes, Who gets in]
    rows:
      - [Budget spreadsheet and bills, A shared household vault, Your partner as an editor]
      - [Payslips and pension statements, A vault of your own, Only you]
      - [This year’s tax evidence, A transfer link with a code, "Your accountant, until it expires"]
      - [Mortgage application, A vault for the purchase, Your broker as a viewer]
    note: Link codes come with paid plans. Give the code by phone, as our guide to [sending tax documents](/blog/send-tax-documents-safely) suggests.

  - type: prose
    tone: dark
    title: The frugal answer may be the free plan
    text: |
      Statements are small. At 200 KB each, {{plan.free.size}} holds about {{plan.free.size.per200kb}} of them, which is more than most households will ever download.

      Paying makes sense if you want the family photos in there as well, or a longer memory. Overwrite a formula in March and notice it at the end of April, and seven days of history will not save you. Ninety will.

  - type: plans
    id: plans
    tone: light
    audience: personal
    coupon: LEDGER15
    title: One more line for the budget
    text: Enter the renewal price in next year’s column, since the coupon reduces the first bill only. Ledger Lines is a sample channel.

  - type: faq
    tone: tint
    title: Due diligence
    items:
      - question: Does it connect to my bank?
        answer: No. You save the statements yourself, and we never ask for banking credentials.
      - question: Can I search for a transaction?
        answer: Only after opening the file, as we cannot index what is inside. Put the year, the month and the bank in each name.
      - question: How long should I keep old returns?
        answer: That depends on your country and on whether you are self-employed. Ask your tax authority, and keep a folder for each year so that clearing out is easy.
