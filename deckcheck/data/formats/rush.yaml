description: The Japanese Rush Duel
game: rush
since: 2020-04-04
list: rush
pool: rush
first-turn-draw: true
main: {min: 40, max: 60}
extra: {max: 15}
side: {max: 15}
