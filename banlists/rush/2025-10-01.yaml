name: Rush Duel list of 2025-10-01
effective: 2025-10-01
source: DawnbrandBots/yaml-yugi-limit-regulation
forbidden:
  17958: Barrier Statue of the Inferno
  18688: Vanity's Fiend
limited:
  21278: Animagica Gardna
  19332: Cat-trois Choice
  19781: Celeb Rose Warlock
  20149: Cornful Charity
  19984: Deity of Seven Treasures - Ryozai
  21111: Delirium Embrace
  19099: Harpie Lady 1
  21504: Harpie Lady 1 & 2 & 3
  19100: Harpie Lady 2
  20005: Machine Inspector
  17211: Magical Stone Excavation
  16113: Necromaid Nana
  19762: Pet Master Harpie Lady
  20355: Princess Cosmos' Jest
  19599: Spellbook Rejection
  21591: Winged Dragon of Chaos
semi-limited:
  19969: Abysslayer Quintiamat
  19107: Elegant Egotist
  20465: Elemental Circulation
  20637: Freshberry Shy
  17539: Ghost Cyclone
  19334: Legend Strike
  21592: Marching Beaver Warrior
  19596: Obsidian Magical Soldier
  17682: Progress Potter
  18983: Sevens Wonder Fusion
  20014: Sunset Rebirth
  19106: Triangle Ecstasy Spark
