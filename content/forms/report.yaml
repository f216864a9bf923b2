title: Report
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
button: { textKey: form.submit.report }
thanks:
  text: { textKey: form.done.report }
download:
  file: /media/research/ransomware-report.pdf
  button: { textKey: form.done.download }
