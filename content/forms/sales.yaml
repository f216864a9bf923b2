title: Sales
fields:
  - name: name
    type: text
    label: { textKey: form.field.name }
    required: true
  - name: email
    type: email
    label: { textKey: form.field.email }
    required: true
  - name: company
    type: text
    label: { textKey: form.field.company }
    required: true
  - name: phone
    type: phone
    label: { textKey: form.field.phone }
  - name: country
    type: country
    label: { textKey: form.field.country }
    required: true
  - name: licenseAmount
    type: number
    label: { textKey: form.field.licenseAmount }
    required: true
    min: 1
    max: 100000
  - name: comment
    type: long-text
    label: { textKey: form.field.comment }
