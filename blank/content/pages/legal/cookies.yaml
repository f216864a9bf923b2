title: Cookie policy
description: The cookies that this site sets, what each is for, and how to change your choice.
sections:
  - type: hero
    tone: tint
    eyebrow: Legal
    title: Cookie policy
    text: What this site keeps in your browser. The wording is a sample, and needs a lawyer’s review before use.
    actions:
      - { label: Change your choice, href: /cookie-settings }

  - type: legal
    tone: light
    updated: 2026-12-01
    clauses:
      - title: Four kinds of cookie
        summary: Essential cookies are always on. You decide about the other three kinds.
        text: |
          **Essential** cookies remember things that you asked for, such as your cookie choice, language or coupon. **Functionality** cookies remember your region and the notices that you closed. **Analytics** cookies let us count visits. **Advertising** cookies connect a visit to the advertisement that led to it.

          Your browser also saves the pages that you open, so that they work without a connection. Those copies never leave your device.

      - title: Before you choose
        summary: In most of Europe we ask first. Elsewhere, optional cookies are on until you turn them off.
        text: |
          Where we ask, only essential cookies are set until you answer. We also ask when we cannot tell your country. If your browser sends Global Privacy Control, advertising stays off wherever you are.

      - title: Changing your mind
        summary: The settings are at the foot of every page.
        text: |
          A change in [Cookie settings](/cookie-settings) applies at once, and we remove the cookies of each kind that you switch off. As proof of a choice we keep a random id, the choice, your country, the time and the revision of this policy, for three years.

  - type: cookie-table
    id: list
    tone: tint
    title: Every cookie, by name
    text: You may get only some of these. A star at the end of a name stands for any ending.
