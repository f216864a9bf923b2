title: Referral
fields:
  - name: name
    type: text
    label: { textKey: form.field.ownName }
    required: true
  - name: email
    type: email
    label: { textKey: form.field.ownEmail }
    required: true
  - name: company
    type: text
    label: { textKey: form.field.contactCompany }
    required: true
    otherPerson: true
  - name: contactEmail
    type: email
    label: { textKey: form.field.contactEmail }
    required: true
    otherPerson: true
