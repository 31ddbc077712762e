description: The TCG's Advanced Format
extends: open
since: 2002-03-08
list: tcg
pool: tcg
before:
  # The day that is usually given for July 2014. It has not been confirmed.
  2014-07-14:
    first-turn-draw: true
  2008-08-13:
    main: {max: none}
    extra: {max: none}
    side: {exactly: [0, 15], extra-monsters: false}
