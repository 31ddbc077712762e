description: The video game Master Duel
extends: open
since: 2022-01-19
list: master-duel
pool: master-duel
side: {max: 0}
