name: TCG list of 2005-04-01
effective: 2005-04-01
source: YGOJSON, with the corrections in corrections.yaml
forbidden:
  5724: Butterfly Dagger - Elma
  4860: Change of Heart
  5860: Chaos Emperor Dragon - Envoy of the End
  4900: Confiscation
  4342: Dark Hole
  5371: Fiber Jar
  4678: Harpie's Feather Duster
  4960: Imperial Order
  5657: Magical Scientist
  5285: Makyura the Destructor
  5433: Mirage of Nightmare
  4842: Monster Reborn
  4911: Painful Choice
  4343: Raigeki
  4907: The Forceful Sentry
  4580: Witch of the Black Forest
  5375: Yata-Garasu
limited:
  5835: Black Luster Soldier - Envoy of the Beginning
  5655: Breaker the Magical Warrior
  4989: Call of the Haunted
  4821: Card Destruction
  4956: Ceasefire
  4913: Cyber Jar
  5719: D.D. Warrior Lady
  5880: Dark Magician of Chaos
  6284: Deck Devastation Virus
  4901: Delinquent Duo
  5323: Exiled Force
  4027: Exodia the Forbidden One
  4812: Graceful Charity
  4891: Heavy Storm
  5031: Injection Fairy Lily
  4758: Jinzo
  4026: Left Arm of the Forbidden One
  4024: Left Leg of the Forbidden One
  5217: Lightning Vortex
  5213: Mage Power
  5124: Magic Cylinder
  4887: Mirror Force
  4597: Morphing Jar
  4909: Mystical Space Typhoon
  4844: Pot of Greed
  4966: Premature Burial
  6027: Protector of the Sanctuary
  5448: Reckless Greed
  4762: Reflect Bounder
  4025: Right Arm of the Forbidden One
  4023: Right Leg of the Forbidden One
  5005: Ring of Destruction
  6236: Sacred Phoenix of Nephthys
  4054: Sangan
  4481: Sinister Serpent
  4898: Snatch Steal
  4354: Swords of Revealing Light
  5114: Torrential Tribute
  5660: Tribe-Infecting Virus
  5030: Twin-Headed Behemoth
  5212: United We Stand
semi-limited:
  5927: Abyss Soldier
  5162: Creature Swap
  5718: Dark Scorpion - Chick the Yellow
  5350: Emergency Provisions
  6280: Good Goblin Housekeeping
  5134: Gravity Bind
  5406: Last Turn
  6054: Level Limit - Area B
  5881: Manticore of Darkness
  5318: Marauding Captain
  6042: Night Assailant
  4963: Nobleman of Crossout
  5328: Reinforcement of the Army
  4895: Upstart Goblin
  5410: Vampire Lord
