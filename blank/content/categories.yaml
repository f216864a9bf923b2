# The blog's categories, in the order of its menu.
- { slug: news, name: News }
- { slug: guides, name: Guides }
