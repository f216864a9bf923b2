title: Unsubscribe
description: Stop marketing email from {{brand}}.
visibility: private
sections:
  - type: form
    form: unsubscribe
    tone: tint
    eyebrow: Email
    title: Stop our marketing email
    text: Tell us the address that it comes to.
