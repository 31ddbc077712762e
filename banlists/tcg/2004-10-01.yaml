name: TCG list of 2004-10-01
effective: 2004-10-01
source: YGOJSON, with the corrections in corrections.yaml
forbidden:
  5860: Chaos Emperor Dragon - Envoy of the End
  4342: Dark Hole
  4901: Delinquent Duo
  4812: Graceful Charity
  4678: Harpie's Feather Duster
  4960: Imperial Order
  4887: Mirror Force
  4842: Monster Reborn
  4343: Raigeki
  4054: Sangan
  5212: United We Stand
  4580: Witch of the Black Forest
  5375: Yata-Garasu
limited:
  5835: Black Luster Soldier - Envoy of the Beginning
  5655: Breaker the Magical Warrior
  5724: Butterfly Dagger - Elma
  4989: Call of the Haunted
  4821: Card Destruction
  4956: Ceasefire
  4860: Change of Heart
  4900: Confiscation
  4913: Cyber Jar
  5880: Dark Magician of Chaos
  5323: Exiled Force
  4027: Exodia the Forbidden One
  5371: Fiber Jar
  4891: Heavy Storm
  5031: Injection Fairy Lily
  4758: Jinzo
  4026: Left Arm of the Forbidden One
  4024: Left Leg of the Forbidden One
  5213: Mage Power
  5124: Magic Cylinder
  5657: Magical Scientist
  5433: Mirage of Nightmare
  4597: Morphing Jar
  4909: Mystical Space Typhoon
  4911: Painful Choice
  4844: Pot of Greed
  4966: Premature Burial
  6027: Protector of the Sanctuary
  5448: Reckless Greed
  4762: Reflect Bounder
  4025: Right Arm of the Forbidden One
  4023: Right Leg of the Forbidden One
  5005: Ring of Destruction
  4481: Sinister Serpent
  4898: Snatch Steal
  4354: Swords of Revealing Light
  4907: The Forceful Sentry
  5114: Torrential Tribute
  5660: Tribe-Infecting Virus
  5030: Twin-Headed Behemoth
  4895: Upstart Goblin
  5410: Vampire Lord
semi-limited:
  5162: Creature Swap
  5406: Last Turn
  5881: Manticore of Darkness
  5318: Marauding Captain
  4969: 'Morphing Jar #2'
  4963: Nobleman of Crossout
  5328: Reinforcement of the Army
