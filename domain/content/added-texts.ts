import { LABELS } from "../markdown/labels.ts";

/**
 * English for the interface texts that locale files of release 1 lack. It applies only where a site
 * has no text of its own under the key, so older content goes on working under a newer Worker.
 */
export const ADDED_TEXTS: Readonly<Record<string, string>> = {
  // Offers
  "action.remove": "Remove",
  "action.notSaved": "That could not be saved. Check your connection, and try again.",
  "plans.seatsLimit": "Enter a whole number of users from 1 to {{max}}. We quote for larger teams.",
  "plans.reprice": "Update the price",
  "plans.notUpdated": "The prices could not be updated. Check your connection, and try again.",
  "plans.couponInvalid":
    "The coupon in your link is not a valid code, so it was not applied. A code has only letters, digits, hyphens and underscores.",
  "plans.couponUnchecked":
    "We do not recognise coupon {{code}}. Only the checkout can tell whether it works.",
  "plans.couponExpired": "Coupon {{code}} has expired.",
  "plans.couponNotHere": "Coupon {{code}} does not apply to these plans at present.",
  "plans.couponNoBetter":
    "Coupon {{code}} gives {{percent}} off, which is no better, and coupons do not add up.",
  "plans.couponSetAside": "Coupon {{code}} would take {{percent}} off.",
  "plans.useCoupon": "Use {{code}} instead",
  "plans.removeCoupon": "Remove coupon {{code}}",
  "sale.couponTitle": "Your offer",
  "sale.withCoupon": "With coupon {{code}}",
  "sale.ended": "This offer has ended",
  "sale.needsConnection": "Current offers need a connection",
  "offline.savedCopy":
    "This is a saved copy of the page. Current prices, offers, orders and forms need a connection.",
  "offline.savedPrices": "This is a saved copy of the page. Current prices need a connection.",

  // Markdown
  ...Object.fromEntries(Object.entries(LABELS).map(([key, text]) => [`prose.${key}`, text])),

  // Forms
  "form.field.ownName": "Your name",
  "form.field.ownEmail": "Your email address",
  "form.field.contactCompany": "Their company",
  "form.linked": "This link unsubscribes:",
  "form.otherAddress": "Use another address",
  "form.pageChanged": "This page has changed since you opened it",
  "form.done.another": "Send another",
  "form.done.inviteStored":
    "We have recorded your invitation. It has not been sent, so please tell your friend yourself too.",
  "form.done.inviteUnless": "We do not write to anyone who has unsubscribed.",
  "form.done.unsubscribeStored":
    "We have recorded that this address wants no marketing email. If more arrives, please tell us.",
  "form.error.phoneSeveral": "Enter one number, with no slash. You can add others to your message.",
  "form.error.phoneBrackets": "Write the number as it is dialled from abroad, with no brackets.",
  "form.done.fileReady": "Your download is ready. The link works for one day.",
  "form.done.getFile": "Download",
  "form.error.tick": "Tick this box to continue.",
  "form.error.numberRange": "Enter a whole number from {{min}} to {{max}}.",
  "form.error.decimal": "Enter a number from {{min}} to {{max}}, written like {{example}}.",
  "form.error.date": "Enter a day, a month and a year.",
  "form.error.dateEarly": "Choose {{date}} or later.",
  "form.error.dateLate": "Choose {{date}} or earlier.",
  "form.error.empty": "Fill in at least one field.",
  "form.error.tooLarge": "Together, your answers are too long. Shorten them, then send again.",
  "form.error.ownEmail": "This is your own address. Enter the other person’s.",

  // Videos and tags
  "video.notice":
    "Playing this video connects you to {{provider}}, which gets your IP address and may set cookies.",
  "video.play": "Play video",
  "video.subtitles": "Subtitles",
  "cookies.services": "Other companies’ services",
  "cookies.service": "Service",
  "cookies.category": "Category",
  "cookies.onPlay": "Only when you play a video",
  "cookies.forVideos": "Plays videos on our pages, and may set cookies of its own.",
  "cookies.forAds":
    "Measures our advertisements, and helps to show them to people who have visited us.",
  "cookies.forAnalytics": "Measures how the site is used.",

  // Blog
  "blog.previous": "Previous",
  "blog.next": "Next",
  "blog.tags": "Tags",
  "blog.tag": "Tag",
  "blog.tagDescription": "All articles tagged {{tag}}.",
  "blog.updated": "Updated",
  "blog.empty": "No articles yet",
  "blog.emptyText": "New articles will appear here as soon as they are published.",
};
