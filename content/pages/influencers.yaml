title: Podcast, newsletter and short-video partnerships
description: "Host a podcast, write a newsletter or make short videos? See how a mention of {{brand}} fits your format, with a coupon for your audience, and propose one."
sections:
  - type: hero
    tone: light
    eyebrow: Podcasts, newsletters and shorts
    title: Thirty seconds, or *three good sentences*
    text: Your audience is on a bus, in an inbox or one swipe from leaving. There is no time for a product tour, so give them a single useful idea and somewhere to follow it up.
    actions:
      - { label: Propose a mention, href: "/influencers#propose" }
    picture: home-alt

  - type: table
    tone: tint
    title: What works in each format
    text: However short the slot, people should know that it is paid for before they hear the recommendation.
    columns: [Format, The idea, The disclosure, The next step]
    rows:
      - [Podcast, A story about a file you nearly lost, Spoken as the read begins, "Your address, repeated in the show notes"]
      - [Newsletter, One chore that a reader can finish today, A label above the paragraph, A single link to your page]
      - [Short video, One action shown from start to finish, On screen and said aloud, A coupon that stays up long enough to read]

  - type: prose
    tone: light
    eyebrow: Starting points
    title: Three ideas that fit a small space
    text: |
      **The passport in the sent folder.** Most of us have emailed a scan to a landlord or a hotel, and it is still sitting in two mailboxes. Show the alternative: a link that stops working next week.

      **The phone in the lake.** Ask people what they would miss if their handset sank this afternoon. Then turn on camera backup while they watch.

      **The other keyholder.** Who, besides you, can open your cloud storage? Many listeners have never been asked. Our answer is only the people you share with.

      Borrow whichever you like, and tell a story as your own only if it happened to you.

  - type: split
    tone: dark
    flip: true
    eyebrow: Behind the scenes
    title: A safer home for raw tape and subscriber lists
    text: An unedited interview holds everything your guest asked you to cut. A mailing list export holds the address of everyone who trusted you. Partners get Personal {{plan.personal-2tb.name}}, which gives both a better place to live than the downloads folder.
    points:
      - Guests upload their side of a recording through a file request
      - A co-host joins the season’s vault as an editor
      - Early cuts go out on links that you can withdraw
    picture: drag-and-drop

  - type: form
    id: propose
    tone: tint
    form: creators
    title: Propose a mention
    text: Link to your feed, archive or profile, and describe the slot that you have in mind.
    points:
      - Your format and how often it comes out
      - An episode, issue or clip that we should start with
      - The dates you have free

  - type: faq
    tone: light
    title: Questions from hosts and writers
    items:
      - question: How would I be paid?
        answer: Video is paid at a fee agreed for each one, as in the [creator programme](/creators). For audio or email, tell us what you propose, or earn a share of orders as [an affiliate](/affiliate).
      - question: Listeners cannot click. How do they get the offer?
        answer: Read out the address of your page. The coupon is built into it, which leaves them just one thing to remember.
      - question: Will you want my subscribers’ addresses?
        answer: No, and please do not send them. A general description of your readership is all we need.
      - question: Old episodes stay online for years. Should I quote a price?
        answer: Better not. Prices differ between currencies and can change, while a recording cannot. Leave the figures to your page.
