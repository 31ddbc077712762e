name: TCG list of 2006-04-01
effective: 2006-04-01
source: YGOJSON, with the corrections in corrections.yaml
forbidden:
  5835: Black Luster Soldier - Envoy of the Beginning
  5724: Butterfly Dagger - Elma
  4860: Change of Heart
  5860: Chaos Emperor Dragon - Envoy of the End
  4913: Cyber Jar
  4342: Dark Hole
  4901: Delinquent Duo
  5360: Exchange of the Spirit
  5371: Fiber Jar
  4678: Harpie's Feather Duster
  4960: Imperial Order
  5406: Last Turn
  5657: Magical Scientist
  5285: Makyura the Destructor
  5433: Mirage of Nightmare
  4842: Monster Reborn
  4911: Painful Choice
  4844: Pot of Greed
  4343: Raigeki
  5005: Ring of Destruction
  4481: Sinister Serpent
  4907: The Forceful Sentry
  4984: Time Seal
  5660: Tribe-Infecting Virus
  4580: Witch of the Black Forest
  5375: Yata-Garasu
limited:
  5432: Book of Moon
  5655: Breaker the Magical Warrior
  4989: Call of the Haunted
  4821: Card Destruction
  4956: Ceasefire
  4900: Confiscation
  5932: D.D. Assailant
  5719: D.D. Warrior Lady
  5880: Dark Magician of Chaos
  5404: Drop Off
  5323: Exiled Force
  4027: Exodia the Forbidden One
  4812: Graceful Charity
  4891: Heavy Storm
  5031: Injection Fairy Lily
  4758: Jinzo
  4885: Last Will
  4026: Left Arm of the Forbidden One
  4024: Left Leg of the Forbidden One
  6054: Level Limit - Area B
  5217: Lightning Vortex
  5129: Limiter Removal
  5213: Mage Power
  5124: Magic Cylinder
  4108: Mask of Darkness
  5539: Metamorphosis
  4887: Mirror Force
  4597: Morphing Jar
  4909: Mystical Space Typhoon
  6042: Night Assailant
  6511: Pot of Avarice
  4966: Premature Burial
  6027: Protector of the Sanctuary
  5448: Reckless Greed
  4025: Right Arm of the Forbidden One
  4023: Right Leg of the Forbidden One
  6236: Sacred Phoenix of Nephthys
  4054: Sangan
  4818: Scapegoat
  4898: Snatch Steal
  4354: Swords of Revealing Light
  4740: Thousand-Eyes Restrict
  5114: Torrential Tribute
  6603: Treeborn Frog
  5780: Tsukuyomi
  5030: Twin-Headed Behemoth
  5212: United We Stand
semi-limited:
  5650: Apprentice Magician
  5162: Creature Swap
  6284: Deck Devastation Virus
  5350: Emergency Provisions
  6280: Good Goblin Housekeeping
  5134: Gravity Bind
  4434: Magician of Faith
  5881: Manticore of Darkness
  4963: Nobleman of Crossout
  4762: Reflect Bounder
  5328: Reinforcement of the Army
  4895: Upstart Goblin
