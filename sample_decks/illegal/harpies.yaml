# Illegal three ways: too many cards named Harpie Lady, a misspelt name, and an Xyz Monster in the Main Deck.
name: Harpies
date: 2026-06-01
main:
  - 2 Harpie Lady 1
  - 2 Cyber Harpie Lady
  - 3 Harpie Channeler
  - 3 Harpie Perfumer
  - 2 Harpie Queen
  - 2 Harpie Harpist
  - Harpie Oracle
  - Harpie's Pet Dragon
  - Harpie's Pet Phantasmal Dragon
  - 3 Ash Blossom & Joyous Spring
  - 3 Elegant Egotist
  - 3 Hysteric Sine
  - 2 Harpies' Hunting Ground
  - 3 Harpie's Feather Rest
  - Harpie's Feather Duster
  - 2 Mystical Space Typhoon
  - 3 Hysteric Party
  - 3 Infinite Impermanence
extra:
  - 2 Cyber Slash Harpie Lady
  - Harpie Conductor
  - Lightning Chidori
