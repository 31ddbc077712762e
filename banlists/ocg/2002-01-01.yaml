name: OCG list of 2002-01-01
effective: 2002-01-01
source: YGOJSON, with the corrections in corrections.yaml
forbidden: {}
limited:
  4989: Call of the Haunted
  4956: Ceasefire
  4860: Change of Heart
  4900: Confiscation
  4913: Cyber Jar
  4342: Dark Hole
  4027: Exodia the Forbidden One
  5371: Fiber Jar
  4678: Harpie's Feather Duster
  4960: Imperial Order
  4758: Jinzo
  4026: Left Arm of the Forbidden One
  4024: Left Leg of the Forbidden One
  5129: Limiter Removal
  5213: Mage Power
  5124: Magic Cylinder
  4887: Mirror Force
  4842: Monster Reborn
  4911: Painful Choice
  4844: Pot of Greed
  4343: Raigeki
  4025: Right Arm of the Forbidden One
  4023: Right Leg of the Forbidden One
  5005: Ring of Destruction
  4898: Snatch Steal
  4907: The Forceful Sentry
  5212: United We Stand
  5375: Yata-Garasu
semi-limited:
  4953: Backup Soldier
  4901: Delinquent Duo
  4812: Graceful Charity
  4891: Heavy Storm
  5406: Last Turn
  4969: 'Morphing Jar #2'
  4963: Nobleman of Crossout
  5009: Riryoku
  4054: Sangan
  4354: Swords of Revealing Light
  4580: Witch of the Black Forest
