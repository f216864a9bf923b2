title: Contact us
description: Send a message to the team behind {{brand}}.
sections:
  - type: form
    form: contact
    tone: tint
    eyebrow: Contact us
    title: We would like to hear from you
    text: Use the form, and we will answer by email.
    points:
      - For help, you can also write to {{supportEmail}}
      - For a quote, write to {{salesEmail}}
