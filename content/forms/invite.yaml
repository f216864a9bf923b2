title: Invite
fields:
  - name: email
    type: email
    label: { textKey: form.field.ownEmail }
    required: true
  - name: contactEmail
    type: email
    label: { textKey: form.field.contactEmail }
    required: true
    otherPerson: true
button: { textKey: form.submit.invite }
thanks:
  text: { textKey: form.done.invite }
  note: { textKey: form.done.inviteUnless }
  withoutWebhook: { textKey: form.done.inviteStored }
