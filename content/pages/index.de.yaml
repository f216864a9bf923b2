title: "{{brand}}: verschlüsselter Cloud-Speicher, den nur Sie öffnen können"
description: Speichern, synchronisieren, sichern und teilen Sie Dateien, die verschlüsselt werden, bevor sie Ihr Gerät verlassen. Starten Sie mit {{plan.free.size}} gratis, auf all Ihren Geräten.
sections:
  - type: hero
    layout: stacked
    eyebrow: Ende-zu-Ende-verschlüsselter Speicher
    title: Ihre Dateien. Ihre Schlüssel. *Allein Ihre Sache.*
    text: "{{brand}} verschlüsselt jede Datei auf Ihrem Gerät und synchronisiert, sichert und teilt sie erst dann. Wir bewahren sie sicher auf, ohne sie je lesen zu können."
    actions:
      - { label: "{{plan.free.size}} gratis holen", href: /get-started }
      - { label: Tarife ansehen, href: /plans }
    points: [Ohne Kreditkarte, Beliebig viele Geräte, In der EU gespeichert]
    picture: home-hero

  - type: contrast
    eyebrow: Datenschutz zum Nachprüfen
    title: Was wir sehen können und was niemals
    text: Ganz ohne Daten lässt sich kein Speicherdienst betreiben. Hier stehen sie alle, und daneben das, was die Verschlüsselung vor uns verbirgt.
    first:
      title: Das sehen wir nicht
      items:
        - Den Inhalt Ihrer Dateien
        - Datei- und Ordnernamen
        - Fotos, Miniaturbilder und Vorschauen
        - Ihr Master-Passwort
        - Ihren Wiederherstellungsschlüssel
    second:
      title: Das sehen wir
      items:
        - Ihre E-Mail-Adresse, Ihren Tarif und Ihre Zahlungen
        - Wie viel Sie speichern
        - Größe und Zeitpunkt verschlüsselter Uploads
        - Mit wem Sie teilen und welche Gerätetypen Sie nutzen
        - Von wo Sie sich angemeldet haben, 30 Tage lang

  - type: split
    tone: tint
    eyebrow: Synchronisierung
    title: Am Laptop anfangen, am Smartphone abschließen
    text: Speichern Sie eine Datei in einem Tresor, und sie erscheint auf Ihren anderen Geräten. Übertragen wird nur, was sich geändert hat. Eine kleine Änderung an einer großen Datei bleibt also ein kleiner Upload.
    points:
      - Dateien belegen erst Platz, wenn Sie sie öffnen
      - Angeheftete Ordner haben Sie auch offline dabei
      - Bei einem Konflikt bleiben beide Fassungen erhalten
    action: { label: So wird synchronisiert, href: /features/cloud-sync }
    picture: cloud-sync

  - type: split
    tone: tint
    flip: true
    eyebrow: Backup
    title: Zurück zu dem Moment, als noch alles stimmte
    text: Wählen Sie einmal Ihre Ordner und Handyfotos aus, und jede Änderung wird kopiert. Ob falsch bearbeitet, Laptop verloren oder von Ransomware getroffen – Sie setzen einfach den ganzen Tresor auf einen früheren Zeitpunkt zurück.
    points:
      - Fortlaufend, stündlich oder täglich
      - Bis zu 90 Tage Versionsverlauf in den Privattarifen
    action: { label: Zum automatischen Backup, href: /features/automatic-backup }
    picture: vault-rewind

  - type: split
    tone: tint
    eyebrow: Teilen
    title: Geben Sie Dateien weiter, nicht Ihre Privatsphäre
    text: Laden Sie andere zum Ansehen oder Bearbeiten in einen Tresor ein, oder senden Sie einen Link an jemanden ohne Konto. Der Schlüssel kommt an, ohne dass wir ihn je in die Hand bekommen.
    points:
      - Links laufen ab, wann Sie es festlegen, und lassen sich widerrufen
      - Ein Abgleich der Schlüssel-Fingerabdrücke zeigt, wer wirklich dabei ist
    action: { label: Datei sicher senden, href: /features/secure-file-transfer }
    picture: share-dialog

  - type: steps
    tone: dark
    eyebrow: So funktioniert es
    title: Verschlüsselt, bevor es Ihr Gerät verlässt
    picture: encryption-flow
    items:
      - title: Ihr Passwort bleibt bei Ihnen
        text: Ihr Gerät leitet mit Argon2id einen Schlüssel aus Ihrem Master-Passwort ab. Keines von beiden wird je an uns gesendet.
      - title: Jede Datei hat ihren eigenen Schlüssel
        text: Die App zerlegt die Datei in Blöcke und verschlüsselt jeden mit AES-256-GCM. Auch der Dateiname wird verschlüsselt.
      - title: Wir speichern nur Geheimtext
        text: Drei verschlüsselte Kopien liegen in der EU. Öffnen lassen sie sich auf Ihren Geräten und auf denen der Personen, die Sie einladen.

  - type: platforms
    title: Ein Tresor, wo immer Sie arbeiten
    text: Jeder Tarif gilt für so viele Geräte, wie Sie besitzen.

  - type: plans
    id: plans
    tone: tint
    audience: personal
    title: Sie zahlen für Platz, nie für Privatsphäre
    text: Der kostenlose Tarif hat dieselbe Verschlüsselung wie der größte. Sie kaufen für ein Team? [Entdecken Sie {{brand}} für Unternehmen](/business).

  - type: faq
    id: faq
    title: Gute Fragen
    items:
      - question: Was passiert, wenn ich mein Master-Passwort vergesse?
        answer: Sie öffnen Ihr Konto mit dem Wiederherstellungsschlüssel, den Ihnen die App bei der Registrierung gezeigt hat, und wählen ein neues Passwort. Geht beides verloren, kann niemand Ihre Dateien wiederherstellen, auch wir nicht. [Bewahren Sie den Schlüssel sicher auf](/blog/store-a-recovery-key).
      - question: Was ist anders als bei gewöhnlichem Cloud-Speicher?
        answer: Die meisten Dienste verschlüsseln Ihre Dateien mit Schlüsseln, die sie selbst verwahren. Sie können also mitlesen, und ebenso jeder, der dort eindringt oder die Herausgabe erzwingt. Hier entstehen die Schlüssel auf Ihrem Gerät und [bleiben für uns unerreichbar](/features/zero-knowledge-encryption).
      - question: Ist der kostenlose Tarif eine Testversion?
        answer: Nein. Sie erhalten {{plan.free.size}}, solange Sie möchten, und brauchen keine Kreditkarte. Finanziert wird das durch Abonnements, denn wir verkaufen weder Werbung noch Daten.
      - question: Kann ich Dateien verschlüsseln, ohne sie hochzuladen?
        answer: Ja. Ein lokaler Tresor bleibt auf einem Laufwerk Ihrer Wahl, etwa einem USB-Stick oder einer Netzwerkfreigabe. Lokale Tresore dürfen in jedem Tarif beliebig groß sein und benötigen die App für Windows oder macOS.
      - question: Was geht nicht?
        answer: Weil wir Ihre Dateien nicht lesen können, gibt es keine Suche in ihren Inhalten, kein gemeinsames Bearbeiten in Echtzeit und keinen Virenscan auf unseren Servern. Unter Linux nutzen Sie den Browser, denn dafür gibt es keine App.

  - type: articles
    tone: tint
    title: Aus dem Blog

  - type: cta
    title: Schließen Sie Ihre Dateien noch heute ein
    text: App installieren, Ordner hineinziehen, und er gehört nur Ihnen.
    actions:
      - { label: "{{plan.free.size}} gratis holen", href: /get-started }
      - { label: App herunterladen, href: /download }
