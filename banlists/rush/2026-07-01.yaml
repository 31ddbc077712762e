name: Rush Duel list of 2026-07-01
effective: 2026-07-01
source: DawnbrandBots/yaml-yugi-limit-regulation
forbidden:
  17958: Barrier Statue of the Inferno
  21504: Harpie Lady 1 & 2 & 3
  18688: Vanity's Fiend
limited:
  21278: Animagica Gardna
  22631: Beginning Skullrise
  19332: Cat-trois Choice
  19781: Celeb Rose Warlock
  17539: Ghost Cyclone
  20005: Machine Inspector
  17211: Magical Stone Excavation
  16113: Necromaid Nana
  22455: Necromaid Resize
  19762: Pet Master Harpie Lady
  20355: Princess Cosmos' Jest
  19599: Spellbook Rejection
  22099: Triumph of the Monarchs
  22834: Voidalfr Mantistar
  21591: Winged Dragon of Chaos
semi-limited:
  19969: Abysslayer Quintiamat
  21275: Card Defender
  20149: Cornful Charity
  21393: Cyber Rush Fusion
  19984: Deity of Seven Treasures - Ryozai
  22095: Drahe the Wyrm Vassal
  19107: Elegant Egotist
  22625: Geefor the Defiant Soul
  19596: Obsidian Magical Soldier
  17682: Progress Potter
  18983: Sevens Wonder Fusion
  22642: Sparkhearts Hat
  22639: Sparkhearts Makma
  20014: Sunset Rebirth
  18645: Traditional Tax
  19106: Triangle Ecstasy Spark
