description: TCG cards under a points cap, without Link or Pendulum Monsters
extends: tcg
since: 2025-09-22
list: genesys
points: 100
bar: [Link, Pendulum]
extra-monster-zones: false
