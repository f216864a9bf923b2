# The blog's categories, in the order of its menu. A name or a description is one text, or texts by language.
- slug: business
  name:
    en: Business
    ar: الأعمال
    da: Erhverv
    de: Business
    es: Empresas
    fi: Yritykset
    fr: Entreprises
    it: Aziende
    ja: ビジネス
    ko: 비즈니스
    nl: Zakelijk
    nn-NO: Bedrift
    pl: Biznes
    pt: Empresas
    pt-BR: Empresas
    ru: Бизнес
    sv: Företag
    tr: İş dünyası
    zh: 企业
    zh-Hant-TW: 企業
- slug: cybersecurity-news
  name:
    en: Cybersecurity news
    ar: أخبار الأمن السيبراني
    da: Nyt om cybersikkerhed
    de: Sicherheitsnews
    es: Noticias de ciberseguridad
    fi: Kyberturvauutiset
    fr: Actualité de la cybersécurité
    it: Notizie di cybersicurezza
    ja: セキュリティニュース
    ko: 사이버 보안 뉴스
    nl: Cybersecuritynieuws
    nn-NO: Nytt om cybersikkerhet
    pl: Nowości o cyberbezpieczeństwie
    pt: Notícias de cibersegurança
    pt-BR: Notícias de cibersegurança
    ru: Новости кибербезопасности
    sv: Nytt om cybersäkerhet
    tr: Siber güvenlik haberleri
    zh: 网络安全资讯
    zh-Hant-TW: 資安新聞
- slug: expert-analysis
  name:
    en: Expert analysis
    ar: تحليلات متخصصة
    da: Ekspertanalyser
    de: Fachanalysen
    es: Análisis en profundidad
    fi: Asiantuntija-analyysit
    fr: Décryptages
    it: Approfondimenti
    ja: 専門解説
    ko: 전문 분석
    nl: Expertanalyses
    nn-NO: Ekspertanalyser
    pl: Analizy eksperckie
    pt: Análise aprofundada
    pt-BR: Análise aprofundada
    ru: Экспертный анализ
    sv: Expertanalyser
    tr: Derinlemesine analiz
    zh: 专业分析
    zh-Hant-TW: 專業分析
- slug: how-to
  name:
    en: How-to
    ar: أدلة عملية
    da: Vejledninger
    de: Anleitungen
    es: Guías prácticas
    fi: Ohjeet
    fr: Guides pratiques
    it: Guide pratiche
    ja: 使い方ガイド
    ko: 활용 가이드
    nl: Handleidingen
    nn-NO: Veiledninger
    pl: Poradniki
    pt: Guias práticos
    pt-BR: Tutoriais
    ru: Инструкции
    sv: Guider
    tr: Nasıl yapılır
    zh: 实用指南
    zh-Hant-TW: 實用教學
- slug: infosec-101
  name:
    en: Infosec 101
    ar: أساسيات أمن المعلومات
    da: It-sikkerhed for begyndere
    de: Grundlagen der IT-Sicherheit
    es: Seguridad básica
    fi: Tietoturvan perusteet
    fr: Les bases de la sécurité
    it: Le basi della sicurezza
    ja: 情報セキュリティ入門
    ko: 정보 보안 기초
    nl: Basiskennis beveiliging
    nn-NO: IT-sikkerhet for nybegynnere
    pl: Podstawy bezpieczeństwa
    pt: Noções de segurança
    pt-BR: Fundamentos de segurança
    ru: Основы безопасности
    sv: Grunderna i it-säkerhet
    tr: Bilgi güvenliğine giriş
    zh: 信息安全入门
    zh-Hant-TW: 資安入門
- slug: people-and-culture
  name:
    en: People and culture
    ar: الفريق وثقافة العمل
    da: Mennesker og kultur
    de: Menschen und Kultur
    es: Personas y cultura
    fi: Ihmiset ja kulttuuri
    fr: Équipes et culture
    it: Persone e cultura
    ja: 人とカルチャー
    ko: 사람과 문화
    nl: Mensen en cultuur
    nn-NO: Folk og kultur
    pl: Ludzie i kultura
    pt: Pessoas e cultura
    pt-BR: Pessoas e cultura
    ru: Люди и культура
    sv: Människor och kultur
    tr: İnsan ve kültür
    zh: 团队与文化
    zh-Hant-TW: 團隊與文化
- slug: product-news
  name:
    en: Product news
    ar: أخبار المنتج
    da: Produktnyheder
    de: Produktneuheiten
    es: Novedades del producto
    fi: Tuoteuutiset
    fr: Nouveautés produit
    it: Novità sul prodotto
    ja: 製品ニュース
    ko: 제품 소식
    nl: Productnieuws
    nn-NO: Produktnyheter
    pl: Nowości w produkcie
    pt: Novidades do produto
    pt-BR: Novidades do produto
    ru: Новости продукта
    sv: Produktnyheter
    tr: Ürün haberleri
    zh: 产品动态
    zh-Hant-TW: 產品消息
