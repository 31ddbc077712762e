name: OCG list of 2009-09-01
effective: 2009-09-01
source: YGOJSON, with the corrections in corrections.yaml
forbidden:
  5835: Black Luster Soldier - Envoy of the Beginning
  5724: Butterfly Dagger - Elma
  5123: Card of Safe Return
  4860: Change of Heart
  5860: Chaos Emperor Dragon - Envoy of the End
  4900: Confiscation
  4667: Crush Card Virus
  4913: Cyber Jar
  4426: Cyber-Stein
  4342: Dark Hole
  5880: Dark Magician of Chaos
  8035: Dark Strike Fighter
  4901: Delinquent Duo
  7095: Destiny HERO - Disk Commander
  5906: Dimension Fusion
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
  5539: Metamorphosis
  5433: Mirage of Nightmare
  4842: Monster Reborn
  4911: Painful Choice
  4844: Pot of Greed
  4966: Premature Burial
  4343: Raigeki
  5005: Ring of Destruction
  4481: Sinister Serpent
  5945: Sixth Sense
  4898: Snatch Steal
  5231: Temple of the Kings
  4907: The Forceful Sentry
  4740: Thousand-Eyes Restrict
  4984: Time Seal
  5660: Tribe-Infecting Virus
  5780: Tsukuyomi
  5868: Victory Dragon
  4580: Witch of the Black Forest
  5375: Yata-Garasu
limited:
  6996: Advanced Ritual Art
  7898: Black Rose Dragon
  8011: Blackwing - Gale the Whirlwind
  4803: Brain Control
  7548: Brionac, Dragon of the Ice Barrier
  4989: Call of the Haunted
  4821: Card Destruction
  6939: Card Trooper
  4956: Ceasefire
  5127: Cold Wave
  6390: Cyber Dragon
  6654: Dandylion
  7421: Dark Armed Dragon
  6613: Demise, King of Armageddon
  6784: Elemental HERO Stratos
  7747: Emergency Teleport
  4027: Exodia the Forbidden One
  6782: Future Fusion
  4910: Giant Trunade
  7285: Gladiator Beast Bestiari
  6558: Gorz the Emissary of Darkness
  7736: Goyo Guardian
  5134: Gravity Bind
  4891: Heavy Storm
  4026: Left Arm of the Forbidden One
  4024: Left Leg of the Forbidden One
  6054: Level Limit - Area B
  5129: Limiter Removal
  5124: Magic Cylinder
  6000: Marshmallon
  4663: Megamorph
  4817: Mind Control
  7714: Mind Master
  4887: Mirror Force
  5980: Monster Gate
  4597: Morphing Jar
  4909: Mystical Space Typhoon
  6770: Neo-Spacian Grand Mole
  6042: Night Assailant
  5738: Ojama Trio
  8197: One for One
  6783: Overload Fusion
  7849: Plaguespreader Zombie
  5530: Reasoning
  5328: Reinforcement of the Army
  6262: Rescue Cat
  6078: Return from the Different Dimension
  4025: Right Arm of the Forbidden One
  4023: Right Leg of the Forbidden One
  4054: Sangan
  4818: Scapegoat
  5905: Smashing Ground
  6879: Snipe Hunter
  4861: Solemn Judgment
  5526: Spirit Reaper
  6400: Summoner Monk
  4354: Swords of Revealing Light
  7010: The Transmigration Prophecy
  5114: Torrential Tribute
  5446: Trap Dustshoot
  6603: Treeborn Frog
  5212: United We Stand
  5990: Wall of Revealing Light
semi-limited:
  7570: Allure of Darkness
  5400: Bottomless Trap Hole
  6904: Chain Strike
  5833: Chaos Sorcerer
  6949: Destiny HERO - Malicious
  7970: Dewloren, Tiger King of the Ice Barrier
  5236: Foolish Burial
  5561: Goblin Zombie
  6161: Gold Sarcophagus
  7599: Judgment Dragon
  7568: Lonefire Blossom
  5688: Magical Stone Excavation
  4108: Mask of Darkness
  7359: Mezuki
  6147: Mind Crush
  6075: Necroface
  4851: Ultimate Offering
