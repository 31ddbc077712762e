name: TCG list of 2002-12-01
effective: 2002-12-01
source: YGOJSON, with the corrections in corrections.yaml
forbidden: {}
limited:
  4989: Call of the Haunted
  4821: Card Destruction
  4956: Ceasefire
  4860: Change of Heart
  4900: Confiscation
  4913: Cyber Jar
  4342: Dark Hole
  4901: Delinquent Duo
  4027: Exodia the Forbidden One
  4960: Imperial Order
  4758: Jinzo
  4026: Left Arm of the Forbidden One
  4024: Left Leg of the Forbidden One
  5129: Limiter Removal
  4887: Mirror Force
  4842: Monster Reborn
  4597: Morphing Jar
  4911: Painful Choice
  4844: Pot of Greed
  4966: Premature Burial
  4343: Raigeki
  4025: Right Arm of the Forbidden One
  4023: Right Leg of the Forbidden One
  4898: Snatch Steal
  4354: Swords of Revealing Light
  4907: The Forceful Sentry
  4895: Upstart Goblin
  4580: Witch of the Black Forest
semi-limited:
  4953: Backup Soldier
  4891: Heavy Storm
  4969: 'Morphing Jar #2'
  4963: Nobleman of Crossout
  4054: Sangan
