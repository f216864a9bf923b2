title: Invite a friend terms of service
description: "The rules for inviting friends to {{brand}}: who can take part, when you each get 1 GB of extra storage, the 10 GB limit and what counts as misuse."
sections:
  - type: hero
    tone: tint
    eyebrow: Legal
    title: Terms for inviting a friend
    text: You each get 1 GB when your friend signs in to an app. Here are the details. These are sample terms, for a lawyer to review before they are used.

  - type: legal
    tone: light
    updated: 2026-01-15
    clauses:
      - title: About these terms
        summary: Sending or accepting an invitation means agreeing to these rules.
        text: |
          These terms govern the [Invite a friend programme](/invite) (the “Programme”), run by {{company}} (“we”). “You” means the account holder who sends an invitation, a “Friend” is the person who receives it, and “Bonus Storage” is the extra cloud space that we grant under these terms.

          You accept the terms by sending an invitation. A Friend accepts them by using one to open an account. Taking part is free, and neither of you has to buy anything. Introducing a company is a different scheme with [its own conditions](/business-referral-terms-conditions).

      - title: Who can take part
        summary: You need a personal account, and your friend must be new to {{brand}}.
        text: |
          You may send invitations if you hold a free or paid personal account that has not been suspended. A Friend must be a real person, other than you, who has not had a {{brand}} account before. Both of you must be old enough to agree to these terms where you live.

          Members of one household can invite each other, provided that each opens and uses an account of their own. A seat in an organisation’s business plan neither earns nor receives Bonus Storage. The Programme is not offered anywhere that the law forbids it.

      - title: Sending an invitation
        summary: Invite people you know, who will be glad to hear from you.
        text: |
          Use the [invitation form](/invite#send), giving the email address of your own account so that we can credit it. Enter a Friend’s address only if you know them personally and they have agreed to receive the invitation. We pass it on at your request and tell them who it is from.

          We may hold back an invitation if the address has unsubscribed, has been invited already or appears to be false. We cannot promise that a message will get past the recipient’s spam filter. A Friend is free to ignore it.

      - title: When the bonus is earned
        summary: Signing up is not quite enough. Your friend has to sign in to an app.
        text: |
          An invitation is complete when the Friend has done both of the following:

          1. Opened a new account through the invitation, using the email address to which it was sent.
          2. Signed in to that account in a [{{brand}} app](/download).

          We then add 1 GB of Bonus Storage to your account and 1 GB to the Friend’s. No file has to be uploaded or shared.

          A new account completes one invitation only. If several people invited the same Friend, the bonus goes to the one whose invitation was used. An invitation cannot be applied afterwards to an account that was opened without it.

      - title: The 10 GB limit
        summary: An account can collect up to 10 GB in all.
        text: |
          Bonus Storage is capped at 10 GB for each account. The cap covers the life of the account and does not reset each year. It includes any gigabyte that you received for accepting an invitation yourself.

          For example, a free account starts with {{plan.free.size}}. Four completed invitations bring it to {{plan.free.size.plus4gb}}, and it can grow to {{plan.free.size.plus10gb}} at most. Once you reach the cap you may go on inviting people. Each eligible Friend still gets their gigabyte, though you get no more.

      - title: Using Bonus Storage
        summary: It is extra room on top of your plan. It cannot be sold or cashed in.
        text: |
          Bonus Storage is added to the cloud allowance of your personal plan and stays with the account if you move between personal plans. It changes nothing else: a free account keeps the free plan’s version history and features. Local vaults have no size limit, so they do not draw on it.

          The bonus has no cash value. It cannot be transferred, pooled with another account’s, or exchanged for a discount or refund. It ends when your account is closed. If a Friend later closes an account that they opened in good faith, you keep your share.

      - title: Fair use
        summary: No fake friends, no spam and no misleading promises.
        text: |
          You must not:

          - invite yourself under another address, or open accounts for people who did not ask for them;
          - use scripts, disposable mailboxes, or bought or harvested address lists;
          - pay people to accept, or sell invitations or accounts that carry a bonus;
          - promote invitations through paid advertisements, coupon sites or bulk messages;
          - pose as {{brand}}, or make untrue statements about what it does.

          If you mention the Programme in public, say clearly that you get storage when someone joins. To recommend us to an audience for payment, apply to the [affiliate programme](/affiliate) instead.

      - title: Withholding or removing a bonus
        summary: We can take back space gained by breaking the rules, and you get time to move your files.
        text: |
          If we have reasonable grounds to believe that a bonus was obtained in breach of these terms, or credited by mistake, we may withhold or remove it. For serious or repeated breaches we may exclude you from the Programme. We will give our reason by email, and you can reply to have the decision looked at again.

          Where removal leaves you above your allowance, we treat it like a downgrade. The excess files can still be read for 90 days, during which you can download them, free some space or choose a larger plan.

      - title: What each of you learns
        summary: An invitation gives nobody access to anybody’s files.
        text: |
          Your Friend sees who invited them. When your allowance grows, you may be able to tell that they joined. Neither of you gains access to the other’s vaults, payment details or activity. Sharing a vault is always a separate step.

          We keep the submitted form, including both email addresses, for 2 years. An invitation does not subscribe the Friend to marketing, and they can [refuse further email](/unsubscribe) or ask {{privacyEmail}} to delete their details. The [privacy policy](/privacy-policy) applies to both of you.

      - title: Changing or ending the Programme
        summary: The offer may change in future. Space you have fairly earned stays yours.
        text: |
          We may alter, pause or close the Programme, for example because of abuse, cost or a change in the law. We will publish the new terms and their date here before they take effect. They will not reduce Bonus Storage that was properly earned, but an invitation not yet completed when the Programme closes earns nothing.

          You can leave at any time, simply by sending no more invitations.

      - title: Responsibility and disputes
        summary: If a bonus is missing, tell us. Your consumer rights are untouched.
        text: |
          If a completed invitation has not been credited, write to {{supportEmail}} from your account’s address and say whom you invited. We will check, and add any storage that is due. We are not responsible for losses that could not reasonably have been foreseen, or that result from a wrong address you gave us.

          Nothing here limits liability for fraud, for death or personal injury caused by negligence, or for anything else that cannot lawfully be limited. The law of the country where {{company}} is registered governs these terms. As a consumer, you keep the mandatory protections of your home country and any right to use its courts. If one provision proves unenforceable, the others continue to apply.
