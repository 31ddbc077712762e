name: Asian-English list of 2025-10-01
effective: 2025-10-01
source: DawnbrandBots/yaml-yugi-limit-regulation
forbidden:
  10354: Abyss Dweller
  5195: Amazoness Archer
  14496: Apollousa, Bow of the Goddess
  5724: Butterfly Dagger - Elma
  4518: Cannon Soldier
  5123: Card of Safe Return
  5127: Cold Wave
  4900: Confiscation
  4913: Cyber Jar
  4901: Delinquent Duo
  5906: Dimension Fusion
  5371: Fiber Jar
  4910: Giant Trunade
  4891: Heavy Storm
  4960: Imperial Order
  5605: Kaiser Colosseum
  5406: Last Turn
  4885: Last Will
  6708: Life Equalizer
  6444: Magical Explosion
  5657: Magical Scientist
  5671: Mass Driver
  5539: Metamorphosis
  5433: Mirage of Nightmare
  13824: 'Number 67: Pair-a-Dice Smasher'
  4911: Painful Choice
  4844: Pot of Greed
  4966: Premature Burial
  5399: Royal Oppression
  5389: Smoke Grenade of the Thief
  4898: Snatch Steal
  7652: Summon Limit
  4907: The Forceful Sentry
  5446: Trap Dustshoot
  4851: Ultimate Offering
limited:
  19027: Bonfire
  14627: Crossout Designator
  19148: Diabellstar the Black Witch
  14740: Dimension Shifter
  20575: Ext Ryzeal
  5236: Foolish Burial
  6161: Gold Sarcophagus
  4678: Harpie's Feather Duster
  20584: Maliss <P> Dormouse
  4842: Monster Reborn
  5328: Reinforcement of the Army
  17381: Runick Fountain
  19900: Sangen Summoning
  5740: Skill Drain
  19149: Snake-Eye Ash
  19467: Snake-Eyes Poplar
  20572: Sword Ryzeal
  19859: Tenpai Dragon Chundra
  5537: Terraforming
  19196: 'WANTED: Seeker of Sinful Spoils'
semi-limited:
  13619: Called by the Grave
  20196: Fiendsmith Engraver
  20240: Fiendsmith's Tract
  8197: One for One
  12465: Pot of Desires
  14144: Pot of Extravagance
  15756: Pot of Prosperity
  12070: PSY-Framegear Gamma
  13622: Red Reboot
