name: Sevens Road
format: rush
main:
  - Dark Magician
  - 3 Sevens Road Magician
  - 3 Torna the Windweaver
  - 3 Ansler the Magical Swordsman
  - 3 Fire Golem
  - 3 Straynge Cat
  - 3 Dark Sorcerer
  - 3 Hydro Magician
  - 3 Mystic Dealer
  - 3 Spell Archer
  - 3 Wind Spirit's Protection
  - 3 Magical Stream
  - 3 Dark Revelation
  - 3 Curtain of Sparks
