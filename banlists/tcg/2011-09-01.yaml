name: TCG list of 2011-09-01
effective: 2011-09-01
source: YGOJSON, with the corrections in corrections.yaml
forbidden:
  4803: Brain Control
  5724: Butterfly Dagger - Elma
  5123: Card of Safe Return
  4860: Change of Heart
  5860: Chaos Emperor Dragon - Envoy of the End
  5127: Cold Wave
  4900: Confiscation
  4667: Crush Card Virus
  4913: Cyber Jar
  4426: Cyber-Stein
  5880: Dark Magician of Chaos
  8035: Dark Strike Fighter
  4901: Delinquent Duo
  7095: Destiny HERO - Disk Commander
  5906: Dimension Fusion
  5360: Exchange of the Spirit
  5371: Fiber Jar
  8318: Fishborg Blaster
  4910: Giant Trunade
  7736: Goyo Guardian
  4812: Graceful Charity
  4678: Harpie's Feather Duster
  4960: Imperial Order
  5406: Last Turn
  4885: Last Will
  5657: Magical Scientist
  4434: Magician of Faith
  5285: Makyura the Destructor
  5671: Mass Driver
  5539: Metamorphosis
  7714: Mind Master
  5433: Mirage of Nightmare
  4911: Painful Choice
  4844: Pot of Greed
  4966: Premature Burial
  4343: Raigeki
  6262: Rescue Cat
  5005: Ring of Destruction
  5399: Royal Oppression
  4481: Sinister Serpent
  4898: Snatch Steal
  7601: Substitoad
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
  7570: Allure of Darkness
  5835: Black Luster Soldier - Envoy of the Beginning
  8203: Black Whirlwind
  8011: Blackwing - Gale the Whirlwind
  8164: Blackwing - Kalut the Moon Shadow
  5432: Book of Moon
  7548: Brionac, Dragon of the Ice Barrier
  6941: Burial from a Different Dimension
  4821: Card Destruction
  4956: Ceasefire
  7868: Charge of the Light Brigade
  6654: Dandylion
  7421: Dark Armed Dragon
  4342: Dark Hole
  8005: Debris Dragon
  6784: Elemental HERO Stratos
  7747: Emergency Teleport
  4027: Exodia the Forbidden One
  5236: Foolish Burial
  9118: Formula Synchron
  6782: Future Fusion
  8602: Gateway of the Six
  7285: Gladiator Beast Bestiari
  6558: Gorz the Emissary of Darkness
  4891: Heavy Storm
  7574: Honest
  8823: Infernity Launcher
  4026: Left Arm of the Forbidden One
  4024: Left Leg of the Forbidden One
  9332: Legendary Six Samurai - Shi En
  6054: Level Limit - Area B
  5129: Limiter Removal
  7568: Lonefire Blossom
  7594: Lumina, Lightsworn Summoner
  6444: Magical Explosion
  6000: Marshmallon
  7359: Mezuki
  4817: Mind Control
  4887: Mirror Force
  5980: Monster Gate
  4842: Monster Reborn
  4597: Morphing Jar
  6075: Necroface
  6770: Neo-Spacian Grand Mole
  6042: Night Assailant
  8197: One for One
  7849: Plaguespreader Zombie
  6511: Pot of Avarice
  5846: Primal Seed
  5530: Reasoning
  5328: Reinforcement of the Army
  6078: Return from the Different Dimension
  4025: Right Arm of the Forbidden One
  4023: Right Leg of the Forbidden One
  4054: Sangan
  4818: Scapegoat
  9339: Shien's Smoke Signal
  4861: Solemn Judgment
  9554: T.G. Hyper Librarian
  7010: The Transmigration Prophecy
  5114: Torrential Tribute
  5446: Trap Dustshoot
  8732: Trishula, Dragon of the Ice Barrier
  5990: Wall of Revealing Light
semi-limited:
  8283: Archlord Kristya
  5400: Bottomless Trap Hole
  4989: Call of the Haunted
  6939: Card Trooper
  6904: Chain Strike
  6950: Destiny Draw
  6949: Destiny HERO - Malicious
  7970: Dewloren, Tiger King of the Ice Barrier
  5124: Magic Cylinder
  5688: Magical Stone Excavation
  6147: Mind Crush
  7178: Necro Gardna
  5738: Ojama Trio
  5540: Royal Tribute
  9008: Solemn Warning
  6400: Summoner Monk
  4354: Swords of Revealing Light
  8089: Tragoedia
