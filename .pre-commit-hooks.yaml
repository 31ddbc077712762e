- id: deckcheck
  name: deckcheck
  description: Check the changed Yu-Gi-Oh! decks, and those whose format, list or configuration changed.
  language: python
  entry: deckcheck check --governed --quiet
  # After "--", a file's name cannot pass for an option.
  args: ["--"]
  # A deck is known by its content, so every file counts. Deleting a list changes no file that is passed.
  types: []
  types_or: [file, symlink]
  always_run: true
  require_serial: true
- id: deckcheck-fix
  name: deckcheck fix
  description: Move cards to their sections and replace pre-release passcodes.
  language: python
  entry: deckcheck fix --only-decks
  args: ["--"]
  files: (?i)\.(ydk|ya?ml|txt)$
  require_serial: true
