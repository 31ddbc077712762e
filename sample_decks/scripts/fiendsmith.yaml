name: Fiendsmith
format: tcg
date: 2026-06-01
main:
  - 3 Fiendsmith Engraver
  - 2 Lacrima the Crimson Tears
  - 1 Fabled Lurrie
  - 1 Fiendsmith's Tract
  - 2 Fiendsmith's Sanct
  - 1 Fiendsmith in Paradise
  - 3 Ghost Mourner & Moonlit Chill
  - 2 D.D. Crow
  - 2 Cosmic Cyclone
  - 3 Ash Blossom & Joyous Spring
  - 3 Effect Veiler
  - 3 Ghost Ogre & Snow Rabbit
  - 3 Ghost Belle & Haunted Mansion
  - 3 Mulcharmy Fuwalos
  - 3 Infinite Impermanence
  - 3 Forbidden Droplet
  - 2 Nibiru, the Primal Being
extra:
  - 1 Fiendsmith's Requiem
  - 1 Fiendsmith's Sequence
  - 1 Fiendsmith's Desirae
  - 1 D/D/D Wave High King Caesar
  - 1 S:P Little Knight
