title: You are offline
description: This page needs a connection.
visibility: noindex
sections:
  - { type: offline, icon: wifi-off }
