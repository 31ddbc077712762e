description: OCG cards under a points cap, without Link or Pendulum Monsters
extends: ocg
since: 2026-06-01
list: ocg-genesys
points: 100
bar: [Link, Pendulum]
extra-monster-zones: false
