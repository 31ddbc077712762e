- id: deckcheck
  name: deckcheck
  description: Check the changed Yu-Gi-Oh! decks, and those whose format, list or configuration changed.
  language: python
  entry: deckcheck check --governed --quiet
  files: (?i)\.(ydk|ydke|ya?ml|txt|csv|tsv|xml|json|pdf|xlsx|ods|zip|toml|conf)$
  require_serial: true
- id: deckcheck-fix
  name: deckcheck fix
  description: Move cards to their sections and replace pre-release passcodes.
  language: python
  entry: deckcheck fix --only-decks
  files: (?i)\.(ydk|ya?ml|txt)$
  require_serial: true
