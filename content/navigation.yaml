# Each label is a key under "nav" in locales/*/site.json.
header:
  - label: features
    items:
      - { label: encryption, href: /features/end-to-end-encryption, icon: lock-keyhole }
      - { label: zeroKnowledge, href: /features/zero-knowledge-encryption, icon: eye-off }
      - { label: sync, href: /features/cloud-sync, icon: refresh-cw }
      - { label: backup, href: /features/automatic-backup, icon: history }
      - { label: transfer, href: /features/secure-file-transfer, icon: send }
      - { label: secondFactor, href: /features/multi-factor-authentication, icon: key-round }
      - { label: cloudStorage, href: /cloud-storage, icon: cloud }
      - { label: allFeatures, href: /features, icon: layout-grid }
  - label: business
    items:
      - { label: overview, href: /business, icon: building-2 }
      - { label: teamStorage, href: /business-cloud-storage, icon: users }
      - { label: healthcare, href: /business-cloud-storage/healthcare, icon: stethoscope }
      - { label: lawyers, href: /business-cloud-storage/lawyers, icon: scale }
      - { label: finance, href: /business-cloud-storage/financial-services, icon: landmark }
      - { label: education, href: /business-cloud-storage/education, icon: graduation-cap }
      - { label: gdpr, href: /business-cloud-storage/gdpr-compliance, icon: shield-check }
      - { label: hipaa, href: /business-cloud-storage/hipaa-compliance, icon: clipboard-check }
  - { label: plans, href: /plans }
  - { label: download, href: /download }
  - label: resources
    items:
      - { label: blog, href: /blog, icon: newspaper }
      - { label: research, href: /ransomware-research, icon: chart-column }
      - { label: getStarted, href: /get-started, icon: flag }
      - { label: contact, href: /contact-us, icon: mail }

signIn: /redirect?destination=signin
getStarted: /get-started

footer:
  - label: product
    items:
      - { label: features, href: /features }
      - { label: plans, href: /plans }
      - { label: download, href: /download }
      - { label: secureStorage, href: /secure-cloud-storage }
      - { label: documents, href: /document-storage }
      - { label: goPremium, href: /special }
  - label: business
    items:
      - { label: overview, href: /business }
      - { label: teamStorage, href: /business-cloud-storage }
      - { label: sharing, href: /features/secure-file-sharing-for-business }
      - { label: localEncryption, href: /local-encryption-for-business }
      - { label: referBusiness, href: /refer-business }
  - label: resources
    items:
      - { label: blog, href: /blog }
      - { label: research, href: /ransomware-research }
      - { label: invite, href: /invite }
      - { label: affiliate, href: /affiliate }
      - { label: creators, href: /creators }
  - label: company
    items:
      - { label: about, href: /about-us }
      - { label: press, href: /press-area }
      - { label: contact, href: /contact-us }
      - { label: vpn, href: "/redirect?destination=vpn" }

legal:
  - { label: privacy, href: /privacy-policy }
  - { label: cookies, href: /privacy-policy/cookies }

# Where the interface's own buttons and notices lead.
links:
  plans: /plans
  download: /download
  privacy: /privacy-policy
  offer: /special
  businessOffer: /special/business
  business: /business-cloud-storage
  contactSales: /business#contact
  unsubscribe: /unsubscribe
  reportForm: /ransomware-research-gated#report
  reportFile: /media/research/ransomware-report.pdf
  windows: /download/windows
  mac: /download/mac
  ios: /download/ios
  android: /download/android
  web: /download/web-access
