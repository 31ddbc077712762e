name: Goat Control
format: goat
main:
  # Monsters
  - Black Luster Soldier - Envoy of the Beginning
  - Airknight Parshath
  - Breaker the Magical Warrior
  - Tribe-Infecting Virus
  - D.D. Warrior Lady
  - Sangan
  - Sinister Serpent
  - Morphing Jar
  - 2 Magician of Faith
  - 2 Tsukuyomi
  - 2 Dekoichi the Battlechanted Locomotive
  - Asura Priest
  # Spells
  - Pot of Greed
  - Graceful Charity
  - Delinquent Duo
  - Heavy Storm
  - Mystical Space Typhoon
  - Snatch Steal
  - Premature Burial
  - 3 Scapegoat
  - 3 Metamorphosis
  - 3 Book of Moon
  - 2 Nobleman of Crossout
  # Traps
  - Mirror Force
  - Torrential Tribute
  - Ring of Destruction
  - Call of the Haunted
  - 2 Sakuretsu Armor
  - Dust Tornado
extra:
  - 3 Thousand-Eyes Restrict
  - Dark Balter the Terrible
  - Ryu Senshi
  - Fiend Skull Dragon
  - Gatling Dragon
side:
  - 2 Mobius the Frost Monarch
  - 2 Kycoo the Ghost Destroyer
  - 2 Mystic Swordsman LV2
  - 2 Dust Tornado
  - 3 Royal Decree
  - 2 Trap Dustshoot
  - 2 Bottomless Trap Hole
groups:
  draw: [Pot of Greed, Graceful Charity]
  goats: [Scapegoat]
siding:
  Burn:
    out: [2 Sakuretsu Armor, Mirror Force, 2 Nobleman of Crossout]
    in: [2 Mobius the Frost Monarch, 3 Royal Decree]
