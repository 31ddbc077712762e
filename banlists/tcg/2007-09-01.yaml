name: TCG list of 2007-09-01
effective: 2007-09-01
source: YGOJSON, with the corrections in corrections.yaml
forbidden:
  5835: Black Luster Soldier - Envoy of the Beginning
  5724: Butterfly Dagger - Elma
  4860: Change of Heart
  5860: Chaos Emperor Dragon - Envoy of the End
  5833: Chaos Sorcerer
  4900: Confiscation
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
  5285: Makyura the Destructor
  5539: Metamorphosis
  5433: Mirage of Nightmare
  4842: Monster Reborn
  4911: Painful Choice
  4844: Pot of Greed
  4343: Raigeki
  5005: Ring of Destruction
  4481: Sinister Serpent
  4898: Snatch Steal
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
  4803: Brain Control
  5655: Breaker the Magical Warrior
  4989: Call of the Haunted
  4821: Card Destruction
  6939: Card Trooper
  4956: Ceasefire
  6904: Chain Strike
  4667: Crush Card Virus
  5719: D.D. Warrior Lady
  5880: Dark Magician of Chaos
  7095: Destiny HERO - Disk Commander
  5906: Dimension Fusion
  6784: Elemental HERO Stratos
  4027: Exodia the Forbidden One
  4835: Fissure
  6782: Future Fusion
  4910: Giant Trunade
  6161: Gold Sarcophagus
  5134: Gravity Bind
  6380: Green Baboon, Defender of the Forest
  4891: Heavy Storm
  4026: Left Arm of the Forbidden One
  4024: Left Leg of the Forbidden One
  6054: Level Limit - Area B
  5129: Limiter Removal
  5213: Mage Power
  5124: Magic Cylinder
  5688: Magical Stone Excavation
  4434: Magician of Faith
  6000: Marshmallon
  4663: Megamorph
  6147: Mind Crush
  4887: Mirror Force
  4597: Morphing Jar
  4909: Mystical Space Typhoon
  6770: Neo-Spacian Grand Mole
  6042: Night Assailant
  6783: Overload Fusion
  4966: Premature Burial
  4025: Right Arm of the Forbidden One
  4023: Right Leg of the Forbidden One
  4054: Sangan
  4818: Scapegoat
  5905: Smashing Ground
  6879: Snipe Hunter
  5526: Spirit Reaper
  4354: Swords of Revealing Light
  7010: The Transmigration Prophecy
  5114: Torrential Tribute
  5446: Trap Dustshoot
  6603: Treeborn Frog
  5030: Twin-Headed Behemoth
  4851: Ultimate Offering
  5212: United We Stand
  5990: Wall of Revealing Light
semi-limited:
  5650: Apprentice Magician
  5162: Creature Swap
  6949: Destiny HERO - Malicious
  6151: Green Gadget
  4758: Jinzo
  5881: Manticore of Darkness
  4108: Mask of Darkness
  4963: Nobleman of Crossout
  6511: Pot of Avarice
  5448: Reckless Greed
  6155: Red Gadget
  5328: Reinforcement of the Army
  4866: Royal Decree
  6156: Yellow Gadget
