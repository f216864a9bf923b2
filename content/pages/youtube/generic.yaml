title: Your viewer discount on encrypted storage
description: "Whichever video sent you, here is the short version of what {{brand}} does, and a coupon for the {{plan.personal-500gb.name}} and {{plan.personal-2tb.name}} personal plans."
sections:
  - type: hero
    layout: stacked
    eyebrow: Viewer offer
    title: Skipped the sponsor bit? *Here is the gist.*
    text: "{{brand}} is cloud storage that scrambles your files before they set off. You can open them from anywhere. We can’t open them at all."
    actions:
      - { label: See the viewer price, href: "/youtube/generic#plans" }
    picture: home-hero

  - type: plans
    id: plans
    tone: tint
    audience: personal
    coupon: YOUTUBE15
    title: A coupon for watching
    text: There is no code to copy down. Choose a size and the discount goes with you to the checkout.

  - type: steps
    tone: light
    title: Set up before the next video ends
    picture: first-steps
    items:
      - title: Make an account
        text: You will choose one password for signing in and another, the master password, for unlocking your files.
      - title: Save the recovery key
        text: It appears only once. Print it or write it down, because it is your sole way back from a forgotten master password.
      - title: Add what you would hate to lose
        text: Begin with the photos on your phone and the folder where the important PDFs have been piling up.

  - type: faq
    tone: tint
    title: What the video may have left out
    items:
      - question: Does the discount last for ever?
        answer: It comes off your first payment. Renewals are at the regular price, which each card shows, and you can cancel before one is due.
      - question: Is this a VPN?
        answer: No. It protects files that you keep, and does nothing to your browsing or your apparent location. That is the job of our sister product, {{vpn}}.
      - question: My files are in Dropbox. Must I move them by hand?
        answer: The apps can copy them across for you, encrypting each on your device as it passes through.
      - question: The creator mentioned a different code. Where is it?
        answer: Look for them in [the list of channels](/youtube#channels), or follow the link under their video. Theirs may save you more.
