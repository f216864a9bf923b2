title: "Shutter Notes offer: private backup for photographers"
description: Keep an encrypted second copy of your raw files, edits and catalogue, and deliver a shoot by link. With a coupon for viewers of Shutter Notes.
sections:
  - type: hero
    eyebrow: For Shutter Notes viewers
    title: You can’t reshoot *that light*
    text: Insurance will buy you another camera, but not another ten years of raw files. Give them a home away from your desk, where no company looks through the frames.
    actions:
      - { label: Get the Shutter Notes price, href: "/youtube/shutter-notes#plans" }
    picture: storage-meter

  - type: steps
    tone: light
    title: Add one habit to your import routine
    items:
      - title: Empty the card
        text: Import to the same pictures folder as always. Automatic backup picks up the new raws and their sidecar files.
      - title: Wait before formatting
        text: Until the upload finishes, that card is your only other copy.
      - title: Deliver the selects
        text: Send up to 5 GB of exports on one link, at the resolution you saved them.

  - type: table
    tone: tint
    title: How many frames will fit?
    columns: [If each file is, "{{plan.personal-500gb.size}} holds about", "{{plan.personal-2tb.size}} holds about"]
    rows:
      - [A 10 MB JPEG, "{{plan.personal-500gb.size.per10mb}}", "{{plan.personal-2tb.size.per10mb}}"]
      - [A 25 MB compressed raw, "{{plan.personal-500gb.size.per25mb}}", "{{plan.personal-2tb.size.per25mb}}"]
      - [A 100 MB TIFF, "{{plan.personal-500gb.size.per100mb}}", "{{plan.personal-2tb.size.per100mb}}"]
    note: Check a recent shoot for your own camera’s sizes, and leave some room for edits.

  - type: plans
    id: plans
    tone: light
    audience: personal
    coupon: SHUTTER20
    title: Room for the whole library
    text: Shutter Notes is a sample channel. Its coupon covers both sizes.

  - type: faq
    tone: tint
    title: Photographers ask
    items:
      - question: Are my pictures recompressed?
        answer: Never. We receive encrypted bytes and return the same ones, so colour profiles and camera data survive intact.
      - question: Can my editing catalogue live in a synced vault?
        answer: A catalogue is a database, and syncing one while it is open invites trouble. Work from your local disk and back up the copies that your editor makes of it.
      - question: Does a client see where a photo was taken?
        answer: If the coordinates are in the file, yes. [Strip the location](/blog/remove-location-from-photos) when you export.
      - question: Could my work be used to train image models?
        answer: Not from our servers, which hold no viewable image, not even a thumbnail.
