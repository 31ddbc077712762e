name: Speed Duel Magicians
format: speed
skill: Ultimate Wizardry
main:
  - 2 Dark Magician
  - 3 Skilled Dark Magician
  - 2 Dark Magician Girl
  - 2 Apprentice Magician
  - 2 Old Vindictive Magician
  - Breaker the Magical Warrior
  - 2 Thousand Knives
  - Dark Magic Attack
  - 2 Sage's Stone
  - 3 Magician's Circle
