- id: deckcheck
  name: deckcheck
  description: Check that Yu-Gi-Oh! decks are legal.
  language: python
  entry: deckcheck check --only-decks --quiet
  files: (?i)\.(ydk|ydke|ya?ml|txt|csv|tsv|xml)$
  require_serial: true
