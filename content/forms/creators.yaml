title: Creators
fields:
  - name: name
    type: text
    label: { textKey: form.field.name }
    required: true
  - name: email
    type: email
    label: { textKey: form.field.email }
    required: true
  - name: website
    type: website
    label: { textKey: form.field.website }
    required: true
  - name: comment
    type: long-text
    label: { textKey: form.field.comment }
