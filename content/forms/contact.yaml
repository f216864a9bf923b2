title: Contact
fields:
  - name: name
    type: text
    label: { textKey: form.field.name }
    required: true
  - name: email
    type: email
    label: { textKey: form.field.email }
    required: true
  - name: phone
    type: phone
    label: { textKey: form.field.phone }
  - name: comment
    type: long-text
    label: { textKey: form.field.comment }
    required: true
