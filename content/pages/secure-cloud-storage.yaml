title: Secure cloud storage, threat by threat
description: A server breach, a leaked password, a lost phone, ransomware. See what stands in the way of each, and which risks no storage service can remove.
sections:
  - type: hero
    eyebrow: Secure cloud storage
    title: Secure against what? *Let’s be specific.*
    text: Files can be read by the wrong person, ruined or simply lost, and each calls for a different defence. These are ours, along with the gaps that only you can close.
    actions:
      - { label: Go through the threats, href: "#threats" }
      - { label: "Get {{plan.free.size}} free", href: /get-started }
    picture: key-hierarchy

  - type: duties
    id: threats
    tone: light
    title: Six things that go wrong
    items:
      - label: Breach
        title: Someone breaks into our servers
        text: We design as though it will happen. The intruder would learn account details, such as your email address, but the files would be ciphertext and their keys wrapped. What remains is to guess your master password, which Argon2id makes slow and a long passphrase makes impractical.
        features:
          - { label: Zero-knowledge encryption, href: /features/zero-knowledge-encryption }
      - label: Leak
        title: Your password turns up in a dump
        text: Criminals try passwords from one site on all the others. With a second factor on, yours will not sign them in. Even without one, the account password does not unlock a vault.
        features:
          - { label: Multi-factor authentication, href: /features/multi-factor-authentication }
      - label: Snooping
        title: The hotel Wi-Fi is not what it seems
        text: Whoever runs a network can see that you connect to us and roughly how much you send. The files are encrypted once by the app and again by TLS, so that is as far as they get.
        features:
          - { label: End-to-end encryption, href: /features/end-to-end-encryption }
      - label: Theft
        title: Your phone is left in a taxi
        text: A locked vault wants your master password, fingerprint or face. Meanwhile, everything that had been uploaded is there to open on your next phone.
        features:
          - { label: Camera roll backup, href: /features/automatic-backup }
          - { label: Sync, href: /features/cloud-sync }
      - label: Ransomware
        title: Malware scrambles your folders
        text: Encryption is no help here, since an encrypted file can be overwritten like any other. History is what saves you. Once the machine is clean, wind the vault back to before the attack, provided that falls within your plan’s 7, 90 or 180 days.
        features:
          - { label: Vault rewind, href: /blog/vault-rewind }
          - { label: The first hour after an attack, href: /blog/first-hour-after-ransomware }
      - label: Mistake
        title: A link gets forwarded
        text: Every transfer link has an end date, and you can cut it off sooner. With a paid plan’s code on it, holding the link is not sufficient.
        features:
          - { label: Secure file transfer, href: /features/secure-file-transfer }

  - type: split
    tone: tint
    flip: true
    eyebrow: And the dull one
    title: Disks fail without any villain
    text: Keeping a file secret is little comfort if it disappears. We store your encrypted data three times over, in the European Union, so that one dead drive is our problem and not yours. For things that are irreplaceable, have a copy at home too. No single company should be your only plan.
    action: { label: About the hosted service, href: "/{{slug}}-cloud" }
    picture: three-copies

  - type: cards
    tone: dark
    title: What we cannot stop
    text: Be wary of any service that has no list like this one.
    items:
      - icon: bug
        title: Spyware on your device
        text: A program that records your typing or your screen sees what you see, master password included.
      - icon: copy
        title: A recipient who passes it on
        text: Anyone allowed to open a file can save it, print it or photograph it.
      - icon: key-round
        title: Losing both secrets
        text: With neither master password nor recovery key, you are shut out as firmly as any attacker.

  - type: steps
    tone: light
    title: Your share of the work
    items:
      - title: Choose a long master password
        text: Use random words, and use them nowhere else.
      - title: Put the recovery key on paper
        text: File it wherever you keep your birth certificate.
      - title: Add a second factor
        text: A security key also holds up against fake sign-in pages.
      - title: Accept the updates
        text: A patched system and browser leave malware fewer ways in.

  - type: faq
    tone: tint
    title: Questions about security
    items:
      - question: Isn’t a drive in my desk safer than any cloud?
        answer: It is out of reach of online attacks, and within reach of a burglar, a fire or a spilt drink. The two fail in different ways, which is the argument for having both.
      - question: My laptop’s disk is already encrypted. What does this add?
        answer: Disk encryption guards that one machine while it is off or locked. It [does not travel with a file](/blog/limits-of-full-disk-encryption) that you upload or send, and it gives you no second copy.
      - question: Would a VPN do the same job?
        answer: No. A VPN, such as our sister product {{vpn}}, hides your traffic from the network you are on. It has no effect on who can read a file once that file is stored.
      - question: I think I have found a vulnerability. Who do I tell?
        answer: Please write to {{securityEmail}} with the steps to reproduce it. Leave out passwords and recovery keys.

  - type: cta
    tone: dark
    title: Begin with the file you worry about most
    actions:
      - { label: Create a free account, href: /get-started }
      - { label: Security for business, href: /secure-business-cloud-storage }
