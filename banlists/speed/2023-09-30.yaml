name: Speed Duel list of 2023-09-30
effective: 2023-09-30
source: Yugipedia
forbidden: {}
limited: {}
semi-limited: {}
limit-groups:
  Limited 1:
    limit: 1
    cards:
      12475: Floodgate Trap Hole
      7609: Golden Ladybug
      -500715362: I'm Just Gonna Attack! (Skill)
      5298: Nightmare Wheel
      5214: Offerings to the Doomed
      -500717275: Twisted Personality (Skill)
      5935: Zoma the Spirit
  Limited 2:
    limit: 2
    cards:
      7570: Allure of Darkness
      -500693844: Cocoon of Ultra Evolution (Skill)
      5236: Foolish Burial
      4758: Jinzo
      6850: Machine Angel Ritual
      13468: Parasite Paranoid
      5328: Reinforcement of the Army
      7082: Volcanic Shell
  Limited 3:
    limit: 3
    cards:
      5432: Book of Moon
      5655: Breaker the Magical Warrior
      12464: Cosmic Cyclone
      6845: Cyber Angel Benten
      6390: Cyber Dragon
      5719: D.D. Warrior Lady
      11588: Wall of Disruption
