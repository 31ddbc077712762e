name: TCG list of 2007-06-01
effective: 2007-06-01
source: YGOJSON, with the corrections in corrections.yaml
forbidden:
  5835: Black Luster Soldier - Envoy of the Beginning
  5655: Breaker the Magical Warrior
  5724: Butterfly Dagger - Elma
  4860: Change of Heart
  5860: Chaos Emperor Dragon - Envoy of the End
  5833: Chaos Sorcerer
  4913: Cyber Jar
  4426: Cyber-Stein
  4342: Dark Hole
  4901: Delinquent Duo
  5360: Exchange of the Spirit
  5371: Fiber Jar
  4812: Graceful Charity
  4678: Harpie's Feather Duster
  4960: Imperial Order
  5406: Last Turn
  4885: Last Will
  5657: Magical Scientist
  4434: Magician of Faith
  5285: Makyura the Destructor
  5433: Mirage of Nightmare
  4842: Monster Reborn
  4911: Painful Choice
  4844: Pot of Greed
  4343: Raigeki
  4481: Sinister Serpent
  4907: The Forceful Sentry
  4740: Thousand-Eyes Restrict
  4984: Time Seal
  5660: Tribe-Infecting Virus
  5780: Tsukuyomi
  5868: Victory Dragon
  4580: Witch of the Black Forest
  5375: Yata-Garasu
limited:
  5432: Book of Moon
  4989: Call of the Haunted
  4821: Card Destruction
  4956: Ceasefire
  6904: Chain Strike
  4900: Confiscation
  4667: Crush Card Virus
  5719: D.D. Warrior Lady
  5880: Dark Magician of Chaos
  5906: Dimension Fusion
  6784: Elemental HERO Stratos
  4027: Exodia the Forbidden One
  6782: Future Fusion
  4910: Giant Trunade
  5134: Gravity Bind
  6380: Green Baboon, Defender of the Forest
  4891: Heavy Storm
  4758: Jinzo
  4026: Left Arm of the Forbidden One
  4024: Left Leg of the Forbidden One
  6054: Level Limit - Area B
  5129: Limiter Removal
  5213: Mage Power
  5124: Magic Cylinder
  5688: Magical Stone Excavation
  6147: Mind Crush
  4887: Mirror Force
  4597: Morphing Jar
  4909: Mystical Space Typhoon
  6770: Neo-Spacian Grand Mole
  6042: Night Assailant
  4963: Nobleman of Crossout
  6783: Overload Fusion
  6511: Pot of Avarice
  4966: Premature Burial
  6027: Protector of the Sanctuary
  4025: Right Arm of the Forbidden One
  4023: Right Leg of the Forbidden One
  5005: Ring of Destruction
  4054: Sangan
  4818: Scapegoat
  4898: Snatch Steal
  5526: Spirit Reaper
  4354: Swords of Revealing Light
  5114: Torrential Tribute
  6603: Treeborn Frog
  5030: Twin-Headed Behemoth
  4851: Ultimate Offering
  5212: United We Stand
semi-limited:
  5650: Apprentice Magician
  5162: Creature Swap
  5932: D.D. Assailant
  6284: Deck Devastation Virus
  6280: Good Goblin Housekeeping
  5881: Manticore of Darkness
  4108: Mask of Darkness
  5539: Metamorphosis
  5448: Reckless Greed
  5328: Reinforcement of the Army
  5990: Wall of Revealing Light
