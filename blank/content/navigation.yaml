# A label is a key under "nav" in locales/*/site.json, or texts by language, such as { en: Careers }.
header:
  - { label: features, href: "/#features" }
  - { label: plans, href: /plans }
  - { label: blog, href: /blog }
  - { label: contact, href: /contact }

# signIn: https://app.example.com
getStarted: /plans

footer:
  - label: product
    items:
      - { label: features, href: "/#features" }
      - { label: plans, href: /plans }
  - label: company
    items:
      - { label: blog, href: /blog }
      - { label: contact, href: /contact }

legal:
  - { label: privacy, href: /legal/privacy }
  - { label: cookies, href: /legal/cookies }

# Where the interface's own buttons and notices lead.
links:
  plans: /plans
  privacy: /legal/privacy
  contactSales: /contact
  unsubscribe: /unsubscribe
