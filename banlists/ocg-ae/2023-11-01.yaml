name: Asian-English list of 2023-11-01
effective: 2023-11-01
source: DawnbrandBots/yaml-yugi-limit-regulation
forbidden:
  5195: Amazoness Archer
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
  5406: Last Turn
  4885: Last Will
  6708: Life Equalizer
  6444: Magical Explosion
  5657: Magical Scientist
  5671: Mass Driver
  5539: Metamorphosis
  5433: Mirage of Nightmare
  4911: Painful Choice
  4844: Pot of Greed
  4966: Premature Burial
  5399: Royal Oppression
  5389: Smoke Grenade of the Thief
  4898: Snatch Steal
  4907: The Forceful Sentry
  5446: Trap Dustshoot
  4851: Ultimate Offering
limited: {}
semi-limited: {}
