name: Ryzeal
format: tcg
date: 2026-06-01
main:
  - 2 Ice Ryzeal
  - 1 Sword Ryzeal
  - 1 Ext Ryzeal
  - 2 Node Ryzeal
  - 2 Star Ryzeal
  - 1 Palm Ryzeal
  - 1 Ryzeal Cross
  - 1 Ryzeal Plugin
  - 3 Seventh Tachyon
  - 3 Ghost Mourner & Moonlit Chill
  - 3 Ash Blossom & Joyous Spring
  - 3 Effect Veiler
  - 3 Ghost Ogre & Snow Rabbit
  - 3 Ghost Belle & Haunted Mansion
  - 3 Mulcharmy Fuwalos
  - 3 Infinite Impermanence
  - 3 Forbidden Droplet
  - 2 Nibiru, the Primal Being
extra:
  - 2 Ryzeal Duo Drive
  - 1 Ryzeal Detonator
  - 1 Evilswarm Exciton Knight
  - "1 Number 104: Masquerade"
  - 1 Divine Arsenal AA-ZEUS - Sky Thunder
