name: OCG list of 2014-10-01
effective: 2014-10-01
source: YGOJSON, with the corrections in corrections.yaml
forbidden:
  4803: Brain Control
  7548: Brionac, Dragon of the Ice Barrier
  10581: Burner, Dragon Ruler of Sparks
  5724: Butterfly Dagger - Elma
  5123: Card of Safe Return
  4860: Change of Heart
  5860: Chaos Emperor Dragon - Envoy of the End
  5127: Cold Wave
  4900: Confiscation
  4667: Crush Card Virus
  4913: Cyber Jar
  5880: Dark Magician of Chaos
  4901: Delinquent Duo
  7095: Destiny HERO - Disk Commander
  5906: Dimension Fusion
  5360: Exchange of the Spirit
  5371: Fiber Jar
  8318: Fishborg Blaster
  6782: Future Fusion
  4910: Giant Trunade
  9095: Glow-Up Bulb
  7736: Goyo Guardian
  4812: Graceful Charity
  4678: Harpie's Feather Duster
  4960: Imperial Order
  5406: Last Turn
  4885: Last Will
  10582: Lightning, Dragon Ruler of Drafts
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
  10576: Reactan, Dragon Ruler of Pebbles
  6262: Rescue Cat
  6078: Return from the Different Dimension
  5005: Ring of Destruction
  5399: Royal Oppression
  4054: Sangan
  4481: Sinister Serpent
  5945: Sixth Sense
  4898: Snatch Steal
  10544: Spellbook of Judgment
  10577: Stream, Dragon Ruler of Droplets
  7601: Substitoad
  5231: Temple of the Kings
  4907: The Forceful Sentry
  4740: Thousand-Eyes Restrict
  4984: Time Seal
  5446: Trap Dustshoot
  5660: Tribe-Infecting Virus
  4851: Ultimate Offering
  5868: Victory Dragon
  9742: Wind-Up Hunter
  4580: Witch of the Black Forest
  5375: Yata-Garasu
limited:
  7570: Allure of Darkness
  7423: Armageddon Knight
  11040: Artifact Moralltach
  10219: Atlantean Dragoons
  5835: Black Luster Soldier - Envoy of the Beginning
  10521: Blaster, Dragon Ruler of Infernos
  5432: Book of Moon
  10445: Brotherhood of the Fire Fist - Rooster
  6941: Burial from a Different Dimension
  4821: Card Destruction
  4956: Ceasefire
  7868: Charge of the Light Brigade
  6654: Dandylion
  7421: Dark Armed Dragon
  4342: Dark Hole
  9350: Divine Wind of Mist Valley
  9049: Dragon Ravine
  10590: Dragon Shrine
  11258: El Shaddoll Construct
  11257: El Shaddoll Winda
  6784: Elemental HERO Stratos
  9597: Evigishki Gustkraken
  4027: Exodia the Forbidden One
  5236: Foolish Burial
  9118: Formula Synchron
  8602: Gateway of the Six
  8709: Genex Ally Birdman
  6161: Gold Sarcophagus
  4891: Heavy Storm
  8823: Infernity Launcher
  9894: Inzektor Dragonfly
  9891: Inzektor Hornet
  4026: Left Arm of the Forbidden One
  4024: Left Leg of the Forbidden One
  5129: Limiter Removal
  6444: Magical Explosion
  10471: Mermail Abyssteus
  4817: Mind Control
  5980: Monster Gate
  4842: Monster Reborn
  4597: Morphing Jar
  6075: Necroface
  6042: Night Assailant
  9861: 'Number 11: Big Eye'
  9778: One Day of Peace
  8197: One for One
  6511: Pot of Avarice
  5846: Primal Seed
  7557: Red-Eyes Darkness Metal Dragon
  10519: Redox, Dragon Ruler of Boulders
  5328: Reinforcement of the Army
  4025: Right Arm of the Forbidden One
  4023: Right Leg of the Forbidden One
  11281: Sinister Shadow Games
  4861: Solemn Judgment
  9008: Solemn Warning
  11159: Soul Charge
  11294: Star Seraph Sovereignty
  6400: Summoner Monk
  5346: Super Rejuvenation
  9554: T.G. Hyper Librarian
  10522: Tempest, Dragon Ruler of Storms
  7010: The Transmigration Prophecy
  10520: Tidal, Dragon Ruler of Waterfalls
  8732: Trishula, Dragon of the Ice Barrier
  5990: Wall of Revealing Light
  9918: Wind-Up Carrier Zenmaity
semi-limited:
  7187: A Hero Lives
  8283: Archlord Kristya
  8011: Blackwing - Gale the Whirlwind
  5400: Bottomless Trap Hole
  6939: Card Trooper
  6904: Chain Strike
  10972: Chronomaly Nebra Disk
  6949: Destiny HERO - Malicious
  7970: Dewloren, Tiger King of the Ice Barrier
  6393: Elemental HERO Bubbleman
  10006: Evilswarm Ophion
  10079: Hieratic Seal of Convocation
  7574: Honest
  9332: Legendary Six Samurai - Shi En
  7568: Lonefire Blossom
  5688: Magical Stone Excavation
  7359: Mezuki
  5738: Ojama Trio
  9699: Reborn Tengu
  9488: T.G. Striker
  8089: Tragoedia
