name: Speed Duel list of 2022-09-10
effective: 2022-09-10
source: Yugipedia
forbidden: {}
limited: {}
semi-limited: {}
limit-groups:
  Limited 1:
    limit: 1
    cards:
      5236: Foolish Burial
      4758: Jinzo
      5328: Reinforcement of the Army
      5935: Zoma the Spirit
  Limited 2:
    limit: 2
    cards:
      7570: Allure of Darkness
      -500693844: Cocoon of Ultra Evolution (Skill)
      5298: Nightmare Wheel
      13468: Parasite Paranoid
      12586: Union Hangar
  Limited 3:
    limit: 3
    cards:
      5432: Book of Moon
      5655: Breaker the Magical Warrior
      12464: Cosmic Cyclone
      5719: D.D. Warrior Lady
      13292: Metaverse
