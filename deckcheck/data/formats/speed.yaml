description: Speed Duel, with the lists of Konami's events
game: speed
since: 2019-01-24
list: speed
pool: speed
main: {min: 20, max: 30}
extra: {max: 6}
side: {max: 6}
before:
  # EDOPro's Side Deck has had 6 since April 2020. Konami's own date is not known.
  2020-04-01:
    extra: {max: 5}
    side: {max: 5}
