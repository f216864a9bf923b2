title: Cookie policy
description: The cookies this site sets, what each is for and how long it lasts, what else is stored in your browser, and how to change or withdraw your choice.
sections:
  - type: hero
    tone: tint
    eyebrow: Legal
    title: Cookie policy
    text: What this site keeps in your browser, and how to say no. The wording is a sample and needs a lawyer’s review before use.
    actions:
      - { label: Change your choice, href: /cookie-settings }
      - { label: See every cookie, href: "/privacy-policy/cookies#list" }

  - type: legal
    tone: light
    updated: 2026-01-15
    clauses:
      - title: What this policy covers
        summary: Cookies and similar storage on this website. None of it touches your vaults.
        text: |
          A cookie is a short piece of text that a website asks your browser to keep and send back with later requests. This policy explains how {{company}} uses cookies, local storage and the browser’s cache on {{domain}}. It forms part of our [privacy policy](/privacy-policy).

          Our cookies may be set for the whole domain, so that a choice or coupon can follow you to related addresses such as the checkout. They hold nothing from your files. For the mechanics, read [how browser cookies work](/blog/how-browser-cookies-work).

      - title: The four categories
        summary: Essential cookies are always on. The other three each have a switch.
        text: |
          **Essential** cookies do something you asked for. They remember your answer to the cookie banner, carry a coupon from a link to the checkout, and hold a language or currency if you pick one.

          **Functionality** cookies make repeat visits less repetitive. They note that you shrank the app banner, went to an app store or saw a sale pop-up. They also hold your country, the end of a current sale and the freshness of a saved font stylesheet.

          **Analytics** cookies let us see how pages are used. Until you close your browser, they hold the site or campaign that brought you here, when you were last active and how far your visit got. While we compare versions of a page, they keep you on one, and note that you saw it and whether you reached its goal. Those of an analytics tag or a pixel also tell one browser from another.

          **Advertising** cookies connect a visit or an order to the advertisement that led to it, and hold its click number until you close your browser. This category also decides whether an advertising provider may use data from your visit to personalise our advertisements on other sites.

          You can read every page and buy any plan with all three optional categories off.

      - title: Before you choose
        summary: In most of Europe we ask first. Elsewhere, optional cookies are on until you turn them off.
        text: |
          We ask first if you connect from the European Union, Iceland, Liechtenstein, Norway, the United Kingdom, Gibraltar, Switzerland or Serbia. We also ask when your country is unknown or you arrive through Tor. Until you answer, only essential cookies are set. Scrolling on or ignoring the banner does not count as agreement.

          In other countries no banner appears, and we treat the optional categories as accepted until you change them. That default is not stored as a choice of yours. We work it out afresh on each request, so you will be asked if you later visit from a country where we ask first.

          Your country is estimated from your IP address. With a VPN, you get the rule for the place where its server is.

      - title: Changing your mind
        summary: “Cookie settings” is at the foot of every page.
        text: |
          Open [Cookie settings](/cookie-settings) to accept everything, reject everything optional, or decide category by category. The change applies at once. When you switch a category off, we remove its cookies from our domain and stop setting them. We cannot remove cookies that another company keeps on its own domain, or take back data that it has already received.

          A choice belongs to one browser, so repeat it on your other devices. You can also block or delete cookies in the browser’s own settings. Deleting ours erases your choice too, and the default for your country applies again.

      - title: Global Privacy Control
        summary: If your browser sends this signal, advertising stays off.
        text: |
          We honour Global Privacy Control in every country. While your browser sends it, we deny advertising cookies, the use of your data for advertising and advertising personalisation, even if you press “Accept all”. The settings panel tells you when the signal has been detected. It leaves functionality and analytics as they are, so switch those off separately if you wish.

      - title: The record of your choice
        summary: We keep proof of what was chosen, without your name or IP address.
        text: |
          We must be able to show that consent was given or refused. For that purpose our server stores five things: a random id, the choice itself, the revision of this policy, the country and the time. It never stores your IP address with them. Each record is deleted after 3 years.

          The id is also held in an essential cookie and appears in the settings panel. Quote it if you write to us about your record.

      - title: Tags from other companies
        summary: Analytics and advertising scripts are not fetched unless your settings allow them.
        text: |
          We may use Google Tag Manager, Google Analytics and Google’s advertising measurement. No such tag loads until analytics or advertising has consent, whether through your choice or through the default outside the countries named above. Once loaded, a tag gives its provider your IP address, browser details, the pages you view and actions such as clicks and scrolling. The provider’s own privacy terms also apply.

          With analytics on, we may use a measuring pixel, which is a tiny image that reports the page and a random visitor number. Links between our sister sites may also carry an analytics identifier, so that one visit is not counted twice.

          We strip parameters such as name, email and phone from page addresses before reporting them. Pages with a private token in the address, including sign-in results and unsubscribe links, run no tags at all.

      - title: Captchas and hosting
        summary: A captcha waits until you begin its form. It does not wait for cookie consent.
        text: |
          Where a form uses Google reCAPTCHA or Cloudflare Turnstile to keep out automated submissions, the captcha loads when you start filling in that form. This happens whatever your cookie settings are. Its provider examines your browser and may use cookies or storage of its own. To avoid it, leave the form alone and email {{supportEmail}} instead.

          Cloudflare also hosts the site, and may set a security cookie of its own when it checks traffic for abuse.

      - title: Our own counts
        summary: We keep daily totals. Your browser remembers what was counted, so we need no identifier for you.
        text: |
          With analytics on, the site adds up visits, page views, downloads and checkout clicks by day. It keeps separate totals by page, by referring site and campaign, by sale and coupon, by country, by kind of device, by language and by page version. It also measures how quickly pages load and respond. Of a referring site we take only the host name, and never the page or your search words.

          No visitor identifier is attached, so these figures cannot reconstruct anyone’s path through the site. Where your visit came from is also passed to the checkout if you go there, and stored with a form if you send one.

          Three totals do not depend on your settings and use no cookie: how many forms were sent, how often each cookie choice was made, and how often an address led to a missing page.

      - title: Pages saved for offline reading
        summary: Your browser keeps pages you have opened, so they work without a connection.
        text: |
          The site stores visited pages in your browser’s cache, with the styles, scripts and pictures they need. A font stylesheet may be kept in local storage as well. These copies stay on your device and are not used to track you. Someone else using the same browser profile could see which pages were saved. To remove them, clear the site data for {{domain}}.

      - title: Updates and questions
        summary: If our use of cookies changes materially, your old answer no longer counts and we ask again.
        text: |
          A material change gets a new policy revision. Everyone who chose under an earlier one is asked again, wherever they are, and optional cookies stay off until they reply. When the cookie holding your choice expires, the rule for a first visit applies once more.

          Questions go to {{privacyEmail}}. Our [GDPR notice](/privacy-policy/gdpr) explains how to make a formal request or a complaint.

  - type: cookie-table
    id: list
    tone: tint
    title: Every cookie, by name
    text: You may get only some of these, depending on your settings and the tags in use. A star at the end of a name stands for any ending.
