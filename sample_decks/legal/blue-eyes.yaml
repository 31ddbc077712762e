name: Blue-Eyes
date: 2026-06-01
main:
  - 3 Blue-Eyes White Dragon
  - 3 Sage with Eyes of Blue
  - 3 Maiden of White
  - 2 The White Stone of Ancients
  - Blue-Eyes Jet Dragon
  - Neo Kaiser Sea Horse
  - 3 Ash Blossom & Joyous Spring
  - 3 Effect Veiler
  - 2 Nibiru, the Primal Being
  - 3 Wishes for Eyes of Blue
  - 2 Roar of the Blue-Eyed Dragons
  - Mausoleum of White
  - Ultimate Fusion
  - 2 Trade-In
  - Monster Reborn
  - Harpie's Feather Duster
  - 2 Forbidden Droplet
  - 3 Infinite Impermanence
  - 2 True Light
  - Majesty of the White Dragons
extra:
  - 3 Blue-Eyes Spirit Dragon
  - 2 Blue-Eyes Ultimate Spirit Dragon
  - Azure-Eyes Silver Dragon
  - Blue-Eyes Twin Burst Dragon
  - Blue-Eyes Tyrant Dragon
  - Indigo-Eyes Silver Dragon
  - Number 38: Hope Harbinger Dragon Titanic Galaxy
  - 2 Spirit with Eyes of Blue
  - Hieratic Seal of the Heavenly Spheres
  - S:P Little Knight
side:
  - 3 Ghost Belle & Haunted Mansion
  - 3 Cosmic Cyclone
  - 2 Lightning Storm
  - 3 Evenly Matched
  - 2 Dark Ruler No More
  - 2 Solemn Strike
groups:
  starters: [Sage with Eyes of Blue, Maiden of White, Wishes for Eyes of Blue]
  extenders: [Wishes for Eyes of Blue, Roar of the Blue-Eyed Dragons, Neo Kaiser Sea Horse, Monster Reborn]
  handtraps: [Ash Blossom & Joyous Spring, Effect Veiler, Infinite Impermanence, "Nibiru, the Primal Being"]
hands:
  playable: starters >= 1
  strong: combo(starters, extenders) and handtraps >= 1
