title: "GDPR notice: your data protection rights"
description: Your rights under the EU and UK GDPR, the legal basis for each use of your data, when we act as controller or processor, and how to make a request.
sections:
  - type: hero
    tone: tint
    eyebrow: Legal
    title: Your rights under the GDPR
    text: What you can require of us, how to ask and when to expect an answer. This notice is a sample, which a lawyer should review before it is relied on.

  - type: legal
    tone: light
    updated: 2026-01-15
    clauses:
      - title: When this notice applies
        summary: It adds to the privacy policy for people whom European data protection law protects.
        text: |
          This notice applies whenever {{company}} processes personal data under Regulation (EU) 2016/679, the General Data Protection Regulation, or under the UK GDPR. Article numbers refer to the EU text. It supplements the [privacy policy](/privacy-policy), which lists the data, its recipients and the retention periods. If the two differ on a matter of GDPR rights, this notice prevails.

          Organisations assessing {{brand}} as a supplier may prefer our page on [GDPR duties and file storage](/business-cloud-storage/gdpr-compliance).

      - title: When we are the controller
        summary: For visitors, personal accounts and billing, the decisions are ours and so is the responsibility.
        text: |
          A controller decides why and how personal data is used. We have that role for personal account records, billing, visits to this site, enquiries, and our referral, affiliate and creator programmes. We also have it for the contact details of the people who buy and manage a business subscription.

          Bring any request about this data directly to us, at {{privacyEmail}}.

      - title: When we are a processor
        summary: An organisation controls the data in its business account. We act on its instructions.
        text: |
          A business customer is the controller of the personal data in its vaults, member list and activity log. We process that data under a data processing agreement, as Article 28 requires. The agreement covers documented instructions, confidentiality, security, sub-processors, assistance, audits, and return or deletion when the contract ends. Ask {{salesEmail}} for a copy.

          If you are an employee, client or patient of such a customer, address your request to that organisation. Should it reach us instead, we will pass it on where we can tell which customer is meant. We cannot search a vault for your name. The customer can open its own files, and may hold an organisation recovery key that restores a member’s business vaults.

      - title: Our legal bases
        summary: Every use rests on a contract, a legal duty, a legitimate interest or your consent.
        text: |
          | Purpose | Basis in Article 6(1) |
          | --- | --- |
          | Running your account, storing and sharing encrypted files, taking payment, giving support and crediting rewards | Contract, point (b) |
          | Keeping tax records, obeying binding orders and answering rights requests | Legal obligation, point (c) |
          | Recording cookie choices and unsubscribed addresses | Legal obligation, point (c), to prove consent and respect objections |
          | Delivering the site, logging sign-ins and screening forms for abuse | Legitimate interest, point (f), in a working and secure service |
          | Replying to enquiries, dealing with business contacts and following up introductions | Legitimate interest, point (f), in answering and finding customers |
          | Producing daily totals of forms sent, cookie choices, missing pages and orders | Legitimate interest, point (f), in knowing how the site works |
          | Optional cookies, counting your visit and its source, third-party tags and marketing email | Consent, point (a) |

          Before relying on a legitimate interest, we weigh it against your rights and what you would reasonably expect. You may ask for our reasoning. We do not ask for special category data, such as health information, and cannot tell whether an encrypted file contains any.

      - title: What you can ask for
        summary: You can see your data, fix it, take it elsewhere, pause its use or have it erased.
        text: |
          - **Access (Article 15).** Learn whether we hold data about you, and receive a copy with its purposes, source, recipients and retention period.
          - **Rectification (Article 16).** Have wrong details corrected and incomplete ones completed.
          - **Erasure (Article 17).** Have data deleted when, for example, it is no longer needed or was used unlawfully.
          - **Restriction (Article 18).** Have us store data without otherwise using it, for instance while its accuracy is disputed.
          - **Portability (Article 20).** Receive data that you provided under a contract or consent in a machine-readable format, or have it sent to another provider where technically feasible.

          When we correct, erase or restrict data, we inform those who received it, unless that is impossible or takes disproportionate effort. We make no solely automated decisions with legal or similarly significant effects on you (Article 22).

      - title: Objecting and withdrawing consent
        summary: A no to marketing is final. Consent can be taken back as easily as it was given.
        text: |
          **You have the right to object** under Article 21 to processing based on legitimate interests, for reasons particular to your situation. We will then stop, unless we can show compelling grounds that override yours or need the data for a legal claim. An objection to direct marketing needs no reason and always succeeds.

          To withdraw consent, open [Cookie settings](/cookie-settings) or the [unsubscribe page](/unsubscribe). Withdrawal does not make earlier processing unlawful, and has no effect on your plan.

      - title: How to make a request
        summary: One email is enough. We will never ask for your master password.
        text: |
          1. Write to {{privacyEmail}}, if possible from the address on your account or the one you entered in a form.
          2. Say what you want and which data it concerns. You need not cite an article or use any set wording.
          3. For a cookie choice, include the consent record id shown in Cookie settings. The record holds no name, so the id is our only way to find it.

          A request made through another channel is equally valid. If we have reasonable doubts about who is asking, we will seek the least information needed to settle them. Anyone acting for you must show your authority. Neither your master password nor your recovery key is ever needed as proof.

      - title: When we will answer
        summary: Within a month, and normally at no cost.
        text: |
          We respond without undue delay, and no later than one month after receiving your request. For complex or numerous requests, Article 12 allows up to two further months. If we need them, we will tell you why during the first month.

          There is no charge unless a request is manifestly unfounded or excessive, in which case we may ask a reasonable fee or decline it. Any refusal will give our reasons and explain how to challenge it.

      - title: Limits on what we can do
        summary: Only you can export readable files, and a few records must outlast an account.
        text: |
          Our answer to an access or portability request cannot include decrypted files. Download those through the app, and do so before asking us to erase your account, because erasure cannot be undone. It does not reach local vaults or copies saved by people you shared with.

          We retain invoices that the law requires, evidence needed for legal claims, and an unsubscribed address where deleting it could cause you to be emailed again. Our daily site totals identify nobody, so there is nothing of yours in them to retrieve. We may withhold details that would infringe another person’s rights.

      - title: International transfers
        summary: Data that leaves Europe must take legal protection with it.
        text: |
          Cloud vaults are hosted in the EU. Where a supplier, such as our website host Cloudflare, handles other personal data outside the European Economic Area or the United Kingdom, we rely on an adequacy decision (Article 45) or on standard contractual clauses (Article 46), with the UK addendum where it is needed. On request we will say which safeguard covers a transfer and provide a copy.

      - title: Breaches and complaints
        summary: We report serious incidents, and you can go to a regulator without asking us first.
        text: |
          As controller, we notify the supervisory authority of a personal data breach without undue delay and, where feasible, within 72 hours of becoming aware of it, unless it is unlikely to put anyone at risk. If the risk to you is high, we tell you too. As processor, we alert the customer without undue delay.

          Under Article 77 you may complain to a supervisory authority, in particular where you live, where you work or where the alleged infringement happened. In the United Kingdom, that is the Information Commissioner’s Office. You may also go to court (Article 79) and claim compensation for damage (Article 82). We would welcome the chance to put things right, but contacting us is not a condition of either step.
