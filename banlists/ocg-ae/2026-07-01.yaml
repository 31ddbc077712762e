name: Asian-English list of 2026-07-01
effective: 2026-07-01
source: DawnbrandBots/yaml-yugi-limit-regulation
forbidden:
  10354: Abyss Dweller
  5195: Amazoness Archer
  14496: Apollousa, Bow of the Goddess
  17472: Branded Expulsion
  5724: Butterfly Dagger - Elma
  4518: Cannon Soldier
  5123: Card of Safe Return
  5127: Cold Wave
  4900: Confiscation
  4901: Delinquent Duo
  5906: Dimension Fusion
  5371: Fiber Jar
  4910: Giant Trunade
  4960: Imperial Order
  5605: Kaiser Colosseum
  5406: Last Turn
  4885: Last Will
  6708: Life Equalizer
  6444: Magical Explosion
  5657: Magical Scientist
  5671: Mass Driver
  5433: Mirage of Nightmare
  13824: 'Number 67: Pair-a-Dice Smasher'
  10992: Obedience Schooled
  4911: Painful Choice
  4844: Pot of Greed
  4966: Premature Burial
  5399: Royal Oppression
  5389: Smoke Grenade of the Thief
  7652: Summon Limit
  4907: The Forceful Sentry
  5446: Trap Dustshoot
  4851: Ultimate Offering
limited:
  19027: Bonfire
  17762: Bystial Magnamhut
  14627: Crossout Designator
  21365: Cupsy☆Yummy
  14740: Dimension Shifter
  12668: Dimensional Barrier
  20575: Ext Ryzeal
  5236: Foolish Burial
  6161: Gold Sarcophagus
  7934: Gozen Match
  4678: Harpie's Feather Duster
  4891: Heavy Storm
  11384: Herald of the Arc Light
  21377: K9-66a Jokul
  21361: Ketu Dracotail
  20584: Maliss <P> Dormouse
  21160: Maliss <P> March Hare
  20582: Maliss <P> White Rabbit
  20588: Maliss in Underground
  21058: Mitsurugi Prayers
  4842: Monster Reborn
  12337: Pre-Preparation of Rites
  21362: Rahu Dracotail
  13622: Red Reboot
  5328: Reinforcement of the Army
  5622: Rivalry of Warlords
  17381: Runick Fountain
  19900: Sangen Summoning
  5740: Skill Drain
  20572: Sword Ryzeal
  16256: Synchro Overtake
  19859: Tenpai Dragon Chundra
  5537: Terraforming
  19196: 'WANTED: Seeker of Sinful Spoils'
  21371: Yummy★Snatchy
semi-limited:
  12950: Ash Blossom & Joyous Spring
  17066: Branded Fusion
  13619: Called by the Grave
  19148: Diabellstar the Black Witch
  9279: Droll & Lock Bird
  20196: Fiendsmith Engraver
  20240: Fiendsmith's Tract
  20574: Ice Ryzeal
  21376: K9-17 Izuna
  9455: Maxx "C"
  8197: One for One
  14144: Pot of Extravagance
  15756: Pot of Prosperity
  12070: PSY-Framegear Gamma
  19149: Snake-Eye Ash
  19467: Snake-Eyes Poplar
  21433: Vanquish Soul Hollie Sue
  18727: Vanquish Soul Razen
