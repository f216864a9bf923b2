title: Privacy policy
description: What {{company}} learns when you use this site or store files with us, why we need it, who else handles it and how long it is kept.
sections:
  - type: hero
    tone: tint
    eyebrow: Legal
    title: Privacy policy
    text: We cannot read your files. This page accounts for the things we do know about you. It is a sample text, to be reviewed by a lawyer before use.

  - type: legal
    tone: light
    updated: 2026-01-15
    clauses:
      - title: Who we are and what this covers
        summary: One company answers for the site, the apps and the storage behind them.
        text: |
          {{company}} (“we”) provides {{brand}} and is the controller of the personal data described here. This policy applies to {{domain}}, our desktop and mobile apps, web access and the hosted storage service (together, the “Service”). It does not cover {{vpn}}, app stores or other sites that we link to.

          If an employer or another organisation gave you your account, it decides how its business vaults and member records are used. Read its privacy notice as well as ours.

      - title: What encryption keeps from us
        summary: Your files are locked before they reach us, and we have no key.
        text: |
          Your device encrypts each file before uploading it. We therefore have no access to file contents, file or folder names, or previews. Your master password and recovery key are never disclosed to us, and a local vault stays on the disk where you put it.

          It follows that we cannot inspect your files, produce a readable copy for anyone, or restore them if you lose both the master password and the recovery key.

      - title: Data about your account
        summary: We know who pays, how much is stored and who shares with whom.
        text: |
          To operate an account we process:

          - **Your email address**, to sign you in and send notices about the Service.
          - **Your plan and payments**, to bill you, make refunds and keep our books.
          - **The amount you store, and the size and time of encrypted uploads**, to apply your allowance, sync devices and keep versions.
          - **The accounts you share with**, to give each of them access to the right vault.
          - **Your device types and the IP address of each sign-in**, to protect the account from misuse.

          Business accounts also have an activity log, which the organisation’s administrators can view and export. We cannot open an account without an email address, or supply a paid plan without payment details.

      - title: Data about your visit
        summary: Our own statistics are daily totals with no visitor identifier. Your cookie settings decide whether your visit is in them.
        text: |
          This site runs on Cloudflare, which receives your IP address and browser details in order to deliver pages and block abuse. It tells us the country you connect from. We use that to choose a currency and to decide whether to ask before setting optional cookies.

          While analytics is on, your visit adds to our own daily totals: pages viewed, downloads and checkout clicks, the site or campaign that sent you, your country, kind of device and language, any sale or coupon, and how quickly pages loaded. We keep the totals only. They contain no visitor identifier and no IP address.

          When you order, the checkout tells this site the amount, currency, plan, sale and coupon under an order number, and likewise any refund. If analytics was on, it adds where your visit came from and which version of a tested page you saw. It does not pass on your name, email address or payment details.

          When you make a cookie choice, we record it with a random id, the policy revision, your country and the time. Your IP address is never part of that record.

          Third-party analytics and advertising tags, where we use them, load only after consent. In most of Europe that means a choice you make. Elsewhere, consent is assumed until you switch those categories off. The [cookie policy](/privacy-policy/cookies) explains both cases, and the pages that your browser saves for offline reading.

      - title: Forms and email
        summary: We use what you send for the reason you sent it. You can stop marketing email at any time.
        text: |
          When you submit a form, we store what you entered. Depending on the form, that is your name, email address, phone number, company, country, team size, website or message. We use it to handle your enquiry, application or request for a report. If analytics is on, we also store with it the site or campaign that sent you. Do not put a password or recovery key in any message.

          Someone who invites you or refers your business gives us your email address. We use it to follow up that introduction, and do not add it to a marketing list.

          Some forms may be protected by a captcha from Google or Cloudflare. It loads when you start filling in the form, and its provider then receives your IP address and information about your browser.

          You can [unsubscribe from marketing email](/unsubscribe) whenever you like. Account holders still receive necessary messages about billing and security.

      - title: Who else receives data
        summary: Suppliers get what their job requires. We do not sell personal data.
        text: |
          We disclose personal data only to:

          - **Suppliers** of hosting, storage, payment, email and abuse prevention, for the work they do for us.
          - **Analytics and advertising providers**, such as Google, as far as your cookie settings allow.
          - **People you share with**, and your organisation’s administrators if you have a business account.
          - **Courts and public authorities**, when the law obliges us. We check each demand and, unless forbidden, tell the person concerned. An order can reach account records and encrypted data, but cannot make us supply keys that we lack.
          - **Professional advisers or a successor to our business**, under a duty of confidence. We will tell you before a new controller takes over.

          Subscriptions are our only income. We take no payment for your data.

      - title: Where data is held
        summary: Encrypted files stay in the EU. Website data can be handled elsewhere.
        text: |
          We keep three copies of encrypted files, in data centres within the European Union. Cloudflare operates a worldwide network, so site requests, form submissions and cookie choices may be processed in other countries, including the United States. The same is true of data that other suppliers and tag providers receive. Our [GDPR notice](/privacy-policy/gdpr) describes the safeguards for such transfers.

      - title: How long we keep it
        summary: Each kind of record has a limit, or a reason to stay.
        text: |
          | Record | Kept for |
          | --- | --- |
          | Account details and stored files | As long as the account exists, unless you delete the files first |
          | Earlier versions and deleted files | 7 days on the free plan, 90 on paid personal plans, 180 on business |
          | Sign-in IP addresses | 30 days |
          | Business activity log | 12 months |
          | Form submissions | 2 years |
          | Records of cookie choices | 3 years |
          | Daily totals, and the site’s record of orders | No fixed limit, as they name nobody |
          | Payment records | The period that tax and accounting law requires |
          | Unsubscribed addresses | As long as we send marketing email, so that yours stays excluded. If you have your data erased, we keep only a keyed hash of the address, with which we can recognise it but not write to it. |

          After a downgrade, files over your new allowance remain readable for 90 days. We may keep a particular record for longer if a court order or a legal claim requires it.

      - title: Security
        summary: We protect what we hold. Your devices and passwords are in your care.
        text: |
          Connections to the Service use TLS 1.3 or 1.2, and file contents are encrypted with AES-256-GCM. You can add a [second factor](/features/multi-factor-authentication) to your sign-in. No system is free of risk: our encryption cannot protect a vault that is unlocked on a compromised device, or recall a copy that a recipient has already made.

          If a breach affects your personal data, we will notify you and the authorities as the law requires. Report a suspected weakness to {{securityEmail}}.

      - title: Your rights
        summary: Ask to see, correct or delete your data, wherever you live.
        text: |
          Write to {{privacyEmail}} to get a copy of your personal data, have it corrected or erased, or object to its use. We may need to confirm that the request is yours, and will not treat you worse for making it. You may also complain to your data protection authority.

          If you are in the European Economic Area or the United Kingdom, see [your rights in full and our legal bases](/privacy-policy/gdpr).

      - title: Children
        summary: The Service is not aimed at children.
        text: |
          We do not knowingly open an account for someone too young to agree to one under their local law, unless a parent, guardian or school has authorised it. If you believe that a child has given us personal data without that authority, tell us and we will remove it.

      - title: Changes and contact
        summary: You will hear about an important change before it applies.
        text: |
          We revise this policy when our practices or the law change, and show the date of the latest version on this page. If a revision materially affects account holders, we will email them beforehand. A new use that needs your consent will not begin without it.

          Send questions about this policy to {{privacyEmail}}, or use the [contact page](/contact-us).
