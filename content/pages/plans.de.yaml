title: Tarife und Preise
description: Vergleichen Sie die Tarife Kostenlos, {{plan.personal-500gb.name}}, {{plan.personal-2tb.name}} und Business. Alle bieten dieselbe Ende-zu-Ende-Verschlüsselung, die kostenpflichtigen dazu 30 Tage Geld-zurück-Garantie.
sections:
  - type: plans
    id: plans
    tone: tint
    title: Dasselbe Schloss, in jeder Größe
    text: Wählen Sie, wie viel Platz Sie brauchen. Jeder Tarif verschlüsselt gleich und gilt für all Ihre Geräte.

  - type: table
    id: compare
    title: Die Tarife im Vergleich
    columns: [Funktion, Kostenlos, "{{plan.personal-500gb.name}}", "{{plan.personal-2tb.name}}", Business]
    rows:
      - [Cloud-Speicher, "{{plan.free.size}}", "{{plan.personal-500gb.size}}", "{{plan.personal-2tb.size}}", "{{plan.business-2tb-yearly.size}} pro Person"]
      - [Ende-zu-Ende-Verschlüsselung, true, true, true, true]
      - [Beliebig viele Geräte und lokale Tresore, true, true, true, true]
      - [Synchronisierung und automatisches Backup, true, true, true, true]
      - [Versionsverlauf, 7 Tage, 90 Tage, 90 Tage, 180 Tage]
      - [Geteilte Tresore und Übertragungslinks, true, true, true, true]
      - [Link-Codes und Download-Limits, false, true, true, true]
      - [Dateianfragen, false, true, true, true]
      - [Admin-Bereich und Aktivitätsprotokoll, false, false, false, true]
      - [Single Sign-on, false, false, false, true]
      - [Support, E-Mail, Bevorzugt, Bevorzugt, "Bevorzugt, mit Einführung"]

  - type: cards
    tone: dark
    eyebrow: Unsere Garantie
    title: Dreißig Tage Bedenkzeit
    items:
      - icon: undo-2
        title: Volle Erstattung
        text: Schreiben Sie uns innerhalb von 30 Tagen nach Ihrer ersten Zahlung, und Sie erhalten den vollen Betrag zurück. Einen Grund müssen Sie nicht nennen.
      - icon: receipt-text
        title: Keine Überraschung bei der Verlängerung
        text: Ein Rabatt gilt für die erste Zahlung. Was es danach kostet, steht schon vor dem Kauf beim Tarif.
      - icon: door-open
        title: Eine offene Tür
        text: Kündigen Sie, wann Sie möchten. Dateien über Ihrem neuen Limit bleiben 90 Tage lesbar, sodass Zeit für den Umzug bleibt.

  - type: faq
    id: faq
    title: Fragen zur Bezahlung
    items:
      - question: Welcher Tarif passt zu mir?
        answer: Der kostenlose Tarif fasst den Papierkram eines ganzen Lebens. Wählen Sie {{plan.personal-500gb.size}}, wenn eine Fotosammlung dazukommt, und {{plan.personal-2tb.size}}, wenn Sie Videos drehen oder mehrere Computer sichern. Lokale Tresore werden nie auf Ihr Limit angerechnet.
      - question: Soll ich monatlich oder jährlich zahlen?
        answer: Ein Jahr kostet weniger als zwölf einzelne Monate. Wie viel Sie sparen, steht bei jedem Tarif. Die monatliche Zahlung passt zu Projekten mit festem Ende. Der Business-Tarif wird jährlich abgerechnet.
      - question: Wie löse ich einen Gutschein ein?
        answer: Öffnen Sie den Link, mit dem Sie ihn erhalten haben. Wir merken uns den Gutschein sieben Tage lang und übergeben ihn an die Kasse. Pro Bestellung gilt ein Gutschein. Liegen uns zwei vor, erhalten Sie den höheren Rabatt.
      - question: Kann ich in meiner Währung zahlen?
        answer: Wir zeigen die Währung an, die an Ihrem Standort üblich ist. Über den Tarifen können Sie eine andere wählen, die dann auch an der Kasse gilt.
      - question: Was ist, wenn mein Team mehr als 250 Personen hat?
        answer: "[Sprechen Sie mit unserem Vertrieb](/business#contact). Größere Teams erhalten ein Angebot, Hilfe beim Single Sign-on und einen geplanten Umzug ihrer Dateien."

  - type: cta
    title: Noch unsicher? Starten Sie kostenlos
    text: Wechseln Sie in einen größeren Tarif, sobald der Platz knapp wird. Ihre Tresore bleiben, wie sie sind.
    actions:
      - { label: "{{plan.free.size}} gratis holen", href: /get-started }
