name: Speed Duel list of 2026-07-10
effective: 2026-07-10
source: Yugipedia
forbidden:
  -501004349: My Precious Queen! (Skill)
limited: {}
semi-limited: {}
limit-groups:
  Limited 1:
    limit: 1
    cards:
      13175: Amazoness Onslaught
      6695: Banisher of the Radiance
      -501101174: Battle City Bestie (Skill)
      -500693844: Cocoon of Ultra Evolution (Skill)
      12475: Floodgate Trap Hole
      7405: Fossil Dyna Pachycephalo
      15366: Fossil Warrior Skull Knight
      7609: Golden Ladybug
      4842: Monster Reborn
      4909: Mystical Space Typhoon
      5298: Nightmare Wheel
      5214: Offerings to the Doomed
      6738: Submarineroid
      4354: Swords of Revealing Light
      -500717275: Twisted Personality (Skill)
      5935: Zoma the Spirit
  Limited 2:
    limit: 2
    cards:
      7570: Allure of Darkness
      13174: Amazoness Call
      15696: Armed Dragon LV10 White
      7623: Cup of Ace
      -501100164: Ever Faithful Companions (Skill)
      5236: Foolish Burial
      -501004351: Heart of a Warrior (Skill)
      16478: Joker's Knight
      5496: Lava Golem
      16806: Magikuriboh
      5433: Mirage of Nightmare
      13468: Parasite Paranoid
      13168: Red-Eyes Baby Dragon
      5328: Reinforcement of the Army
      11147: Supply Squad
      15370: Time Stream
  Limited 3:
    limit: 3
    cards:
      13172: Amazoness Princess
      -501100634: As I Predicted...! (Skill)
      5396: Blast with Chain
      5432: Book of Moon
      12464: Cosmic Cyclone
      6845: Cyber Angel Benten
      5719: D.D. Warrior Lady
      6001: Doomcaliber Knight
      5505: Enemy Controller
      5360: Exchange of the Spirit
      5059: Gearfried the Iron Knight
      17604: Mudora the Sword Oracle
      6770: Neo-Spacian Grand Mole
      12084: Paleozoic Canadia
      12184: Quaking Mirror Force
      5799: Sakuretsu Armor
      -501101181: See Me Rolling (Skill)
      6879: Snipe Hunter
      13014: Survival's End
      5660: Tribe-Infecting Virus
      7082: Volcanic Shell
      7401: Vortex Trooper
      11588: Wall of Disruption
      4692: Widespread Ruin
