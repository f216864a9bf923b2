title: Business referral terms and conditions
description: "The conditions for referring a company to {{brand}}: which purchases qualify, the referrer’s year of Personal {{plan.personal-2tb.name}} and the business’s 10% discount."
audience: business
sections:
  - type: hero
    tone: tint
    eyebrow: Legal
    title: Business referral terms and conditions
    text: What makes an introduction count, and what each side receives. This is a sample agreement. Have a lawyer review it before adopting it.

  - type: legal
    tone: light
    updated: 2026-01-15
    clauses:
      - title: Parties and definitions
        summary: This agreement is between us and the person who makes the introduction.
        text: |
          By submitting a referral, you (the “Referrer”) enter into this agreement with {{company}} (“we”). In it:

          - **Referred Business** means the organisation that you introduce.
          - **Seat** means one user’s licence on the {{brand}} Business plan, billed yearly.
          - **Guarantee Period** means the 30 days after the first payment, during which the money-back guarantee applies.
          - **Reward** means one year of the Personal {{plan.personal-2tb.name}} plan at no charge.

          The Referred Business buys under a separate contract with us and takes on no obligation by being introduced. Invitations to individuals fall under the [terms for inviting a friend](/referral-terms-of-service).

      - title: Who may refer
        summary: Most adults can, as long as accepting a reward creates no conflict of interest.
        text: |
          A Referrer must be at least 18 and able to enter into a contract. You need not be a paying customer, but you will need a personal account to receive the Reward. Our own staff and contractors are excluded, as is anyone whom sanctions law bars us from supplying.

          You must not claim a Reward if your employer’s policy, professional rules or anti-bribery law prohibit it. If you work for or advise the Referred Business, disclose the Reward to it and obtain its approval first. Public officials may not refer a body whose purchasing they can influence. A business cannot refer itself.

      - title: Making a referral
        summary: Ask your contact first, then use the form before they buy.
        text: |
          Submit the [referral form](/refer-business#refer) with accurate details of yourself and a work email address for your contact. In doing so, you confirm that the contact has agreed to hear from our sales team and to be told who made the introduction.

          The form must reach us before the organisation places its order. Where two people refer the same organisation, the first complete submission counts. We may decline a referral that lacks a usable contact or names an organisation with which we are already negotiating. We alone decide whether to approach it and on what terms to contract.

      - title: When a referral qualifies
        summary: A new customer buys five or more seats and stays past the guarantee.
        text: |
          A referral qualifies once all of these conditions are met:

          1. The Referred Business is not, and has not been, a customer of the Business plan.
          2. Its first order is for 5 or more Seats, bought directly from us following your introduction.
          3. It has paid for that order in full.
          4. The Guarantee Period has ended with at least 5 Seats in place, and with no refund or reversal of the payment.

          Personal subscriptions do not count as Seats, and orders by separate organisations cannot be added together. Each organisation qualifies once. Renewals, additional Seats and further departments of an existing customer earn nothing more.

      - title: The Referrer’s reward
        summary: A year of Personal {{plan.personal-2tb.name}}, whatever the size of the order.
        text: |
          After a referral qualifies, we will email you at the address on the form and arrange to apply the Reward to your personal account. The year starts when it is applied. If you already have paid time remaining, you will not lose it.

          There is one Reward for each qualifying referral, whether the order was for five Seats or five hundred. It is personal to you and may not be resold, assigned or redeemed for money. Any tax due on it is yours to declare and pay.

          We will not charge you for a further year unless you have agreed to a paid subscription. If you return to the free plan, anything stored beyond its allowance can be opened and downloaded for another 90 days.

      - title: The business’s discount
        summary: The company you introduce pays 10% less for its first year.
        text: |
          The Referred Business receives 10% off the first year of an order that meets the first two conditions above. It should mention the referral to {{salesEmail}} before paying, so that we can apply the reduction. The discount is calculated before tax, and the subscription renews at the regular price until cancelled.

          An order carries one discount. If a larger offer is open to the business, it may take that one instead. The money-back guarantee applies as usual and returns the amount actually paid, in which case the referral does not qualify.

      - title: How you may describe us
        summary: Be open about the reward, and promise nothing on our behalf.
        text: |
          Tell your contact that you stand to benefit. Keep what you say consistent with our [business pages](/business). In particular, do not suggest that buying {{brand}} makes an organisation compliant with the GDPR, HIPAA or any other rule, or that we hold a certification we have not published.

          You act independently. This agreement creates no employment, agency, partnership or exclusivity, and gives you no authority to quote prices, negotiate or give warranties for us. You may not send unsolicited bulk email, submit contacts from purchased lists, bid on our name in search advertising or register a domain that resembles ours.

          A sale that earns [affiliate commission](/affiliate) or a creator’s fee cannot also earn a Reward.

      - title: Personal data and confidentiality
        summary: We tell you whether the referral qualified, and keep the customer’s affairs private.
        text: |
          We use the submitted details to approach the contact, check eligibility and deliver the Reward, and retain the submission for 2 years. Our first message will explain where we got the contact’s address and how to object. If they decline, we stop. Their rights, and yours, are set out in our [privacy policy](/privacy-policy).

          You will be told whether a Reward is due. You are not entitled to the organisation’s quote, contract, member list or usage. Do not send us information that you hold in confidence for it.

      - title: Refusal and cancellation
        summary: A reward that rests on a false or reversed sale can be cancelled.
        text: |
          We may ask for reasonable evidence that a referral is genuine. We may refuse a Reward, or cancel its unused part, if you gave false information or materially breached this agreement, or if the qualifying payment turns out to be fraudulent or is charged back. We will explain the decision in writing and consider any evidence that you send in response.

          A customer’s later decision not to renew does not affect your Reward. Equally, an organisation that bought in good faith keeps its discount despite a Referrer’s breach.

      - title: Amendment and termination
        summary: A referral is judged by the conditions in force on the day you made it.
        text: |
          We may amend these conditions or withdraw the scheme by notice on this page. Referrals already submitted remain subject to the version that applied at submission, unless honouring it would be unlawful. You may withdraw a referral by writing to our sales team.

          The provisions on confidentiality, cancellation and liability survive the end of this agreement.

      - title: Liability and governing law
        summary: We owe you the reward you earned. We do not guarantee that anyone will buy.
        text: |
          We give no assurance that an introduction will lead to a sale, and do not reimburse your time or expenses. So far as the law permits, our total liability for a referral is limited to the regular price of one Reward, and excludes lost profit and indirect loss. That limit does not apply to fraud, negligently caused injury or death, or statutory rights that cannot be waived.

          This document is the entire agreement about business referrals. An invalid term is severed and the remainder stands. Disputes are decided under the law, and by the courts, of our place of incorporation, subject to any mandatory right you have to proceed elsewhere. Please raise a disagreement with {{salesEmail}} first, so that we can try to settle it.
