title: "Zero-knowledge encryption: we hold no key"
description: We never receive your master password, so we cannot read your files or their names. See exactly what we do know, and what that asks of you in return.
sections:
  - type: hero
    eyebrow: Zero-knowledge encryption
    title: We couldn’t look *if we wanted to*
    text: A privacy policy says what a company intends to do with your files. Zero knowledge limits what it is able to do. The secret that opens your vaults is never sent to us.
    actions:
      - { label: Open a private vault, href: /get-started }
      - { label: What we do know, href: "#known" }
    picture: zero-knowledge

  - type: prose
    tone: light
    title: Try the forgotten password test
    text: |
      Here is a quick way to size up any storage service. Imagine that you have lost your password and all your devices. If a link in an email is enough to bring your files back, then the service could open them all along.

      Here, no email can do that, and the omission is deliberate. Your master password is turned into a key on your own phone or computer. We store your other keys only in locked form, and have nothing that unlocks them.

  - type: cards
    tone: dark
    title: What follows from having no key
    items:
      - icon: user-x
        title: No curious employee
        text: No level of staff access displays your photos. Even our support team has to ask you what is on the screen.
      - icon: scan-eye
        title: No mining
        text: Your documents cannot be profiled for advertising or used to train a model. Our income is subscriptions and nothing else.
      - icon: server-crash
        title: Less to steal
        text: A thief who copied our storage would have account records and encrypted data, without the passwords that open it.
      - icon: gavel
        title: Less to demand
        text: A legal order can oblige a company to produce what it has. Readable files are not among the things we have.

  - type: table
    id: known
    tone: light
    title: Zero has some small print
    text: The term is about your files. We still have an account to run, and it would be misleading to say that we know nothing about you.
    columns: [Information, Known to us, The reason]
    rows:
      - [Contents and previews, false, Encrypted before we receive them]
      - [Names of files and folders, false, Encrypted along with the contents]
      - [Master password and recovery key, false, They stay on your side]
      - ["Email address, plan and payments", true, To sign you in and bill you]
      - [Total space used, true, To apply your plan’s limit]
      - [Each upload’s size and time, true, A server sees data arrive]
      - [Who shares with whom, true, To deliver a vault to its members]
      - [Types of device, true, They connect to your account]
      - [IP addresses of sign-ins, true, "Seen when you connect, and kept for 30 days"]
    note: Details like these are called metadata, and [they can say more than you expect](/blog/what-is-metadata). Our [privacy policy](/privacy-policy) sets out how we treat them.

  - type: split
    tone: tint
    eyebrow: Your side of the bargain
    title: You keep the only spare
    text: |
      When you sign up, the app displays a recovery key, once. Should the master password ever slip your mind, that key gets you back in.

      Lose the two together and the files are gone for good. No proof of identity will change that, because there is nothing here for us to release. Take two minutes over it on the first day.
    points:
      - Print it, or copy it out by hand
      - Store it away from your computer
      - Never give it to anyone who asks, even in our name
    action: { label: Recovery without a back door, href: /blog/account-recovery-without-a-back-door }
    picture: recovery-key

  - type: faq
    tone: light
    title: Questions from sceptics
    items:
      - question: How do you check my password without knowing it?
        answer: There are two. The account password signs you in to our service. The master password is checked on your device, where it either unwraps your private key or fails to.
      - question: Is there anything I still have to trust you for?
        answer: Yes, the software. It handles your keys, so you rely on it doing what we describe. The desktop installers are signed, whereas the web app is fetched anew on each visit. That is [a reason to prefer an installed app](/blog/trusting-cryptography-in-the-browser) for your most sensitive files.
      - question: Does this make me anonymous?
        answer: No. We know which account is yours, and a payment usually identifies a person. What you get is confidentiality for the things you store.
      - question: Is it the same as a zero-knowledge proof?
        answer: No. That is a technique in cryptography for proving a statement without revealing why it is true. The storage trade [borrowed the phrase](/blog/what-zero-knowledge-really-means) to describe a provider with no access to your keys.
      - question: Can my employer open my work vaults?
        answer: Yes. A business holds an organisation recovery key that restores its members’ business vaults. That key is theirs and is not held by us. Use an account of your own for personal files.

  - type: cta
    tone: dark
    title: Store something we will never see
    actions:
      - { label: "Get {{plan.free.size}} free", href: /get-started }
      - { label: How the encryption works, href: /features/end-to-end-encryption }
