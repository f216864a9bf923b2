title: Unsubscribe
fields:
  - name: email
    type: email
    label: { textKey: form.field.email }
    required: true
button: { textKey: form.submit.unsubscribe }
thanks:
  text: { textKey: form.done.unsubscribe }
  withoutWebhook: { textKey: form.done.unsubscribeStored }
