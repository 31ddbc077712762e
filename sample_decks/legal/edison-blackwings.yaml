name: Blackwings
format: edison
main:
  Blackwing - Shura the Blue Flame: 3
  Blackwing - Bora the Spear: 3
  Blackwing - Kalut the Moon Shadow: 3
  Blackwing - Blizzard the Far North: 3
  Blackwing - Sirocco the Dawn: 3
  Blackwing - Gale the Whirlwind: 1
  Blackwing - Vayu the Emblem of Honor: 1
  Dark Armed Dragon: 1
  Gorz the Emissary of Darkness: 1
  Black Whirlwind: 2
  Book of Moon: 3
  Allure of Darkness: 1
  Brain Control: 1
  Heavy Storm: 1
  Mystical Space Typhoon: 1
  Icarus Attack: 3
  Bottomless Trap Hole: 2
  Dimensional Prison: 2
  Mirror Force: 1
  Torrential Tribute: 1
  Solemn Judgment: 1
  Trap Dustshoot: 1
  Royal Oppression: 1
extra:
  Blackwing Armor Master: 2
  Blackwing Armed Wing: 2
  Stardust Dragon: 1
  Black Rose Dragon: 1
  Goyo Guardian: 1
  Brionac, Dragon of the Ice Barrier: 1
  Ally of Justice Catastor: 1
  Colossal Fighter: 1
side: |
  2 D.D. Crow
  2 Cyber Dragon
  2 Dust Tornado
  2 Pulling the Rug
