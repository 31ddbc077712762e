description: The Japanese OCG
extends: open
since: 1999-02-04
list: ocg
pool: ocg
before:
  2014-03-21:
    first-turn-draw: true
  2008-03-15:
    main: {max: none}
    extra: {max: none}
    side: {exactly: [0, 15], extra-monsters: false}
