title: Privacy policy
description: What {{company}} learns when you use this site, why, and for how long it is kept.
sections:
  - type: hero
    tone: tint
    eyebrow: Legal
    title: Privacy policy
    text: This text covers the website alone. It is a sample, to be completed and reviewed by a lawyer before use.

  - type: legal
    tone: light
    updated: 2026-12-01
    clauses:
      - title: Who we are
        summary: "{{company}} answers for this site."
        text: |
          {{company}} runs the site at {{domain}}, and is the controller of the personal data described here. You can reach us about it at {{privacyEmail}}.

      - title: When you visit
        summary: Our host sees your address in order to send you the page. We keep daily totals, and no trail of your visit.
        text: |
          Cloudflare serves this site for us, and handles your IP address to deliver pages and to fend off abuse. From that address we learn your country, which decides your currency and whether we ask before setting cookies.

          If analytics is on, we add your visit to daily totals by page, source, country and kind of device. Those totals hold nothing that identifies you. The [cookie policy](/legal/cookies) says how to switch it off, and names any other company whose services run here.

      - title: When you send a form
        summary: We use what you write to answer you.
        text: |
          We keep what you enter in a form, with the time, the page and your language. If your cookie settings allow it, we also note which site or campaign brought you here. We use this to deal with your request, and delete it after two years.

          If you unsubscribe, we keep a note of that for as long as it takes to honour it.

      - title: Your rights
        summary: You can see, correct or erase what we hold about you.
        text: |
          Depending on where you live, you may ask for a copy of your data, have it corrected or erased, object to its use, or withdraw your consent. Write to {{privacyEmail}}. You may also complain to the data protection authority of your country.
