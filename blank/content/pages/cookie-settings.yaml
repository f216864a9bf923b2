title: Cookie settings
description: Choose which cookies this site may keep.
visibility: noindex
sections:
  - { type: cookie-settings, tone: tint }
