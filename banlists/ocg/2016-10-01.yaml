name: OCG list of 2016-10-01
effective: 2016-10-01
source: YGOJSON, with the corrections in corrections.yaml
forbidden:
  10521: Blaster, Dragon Ruler of Infernos
  4803: Brain Control
  7548: Brionac, Dragon of the Ice Barrier
  5724: Butterfly Dagger - Elma
  5123: Card of Safe Return
  4860: Change of Heart
  5127: Cold Wave
  4900: Confiscation
  4913: Cyber Jar
  4901: Delinquent Duo
  7095: Destiny HERO - Disk Commander
  5906: Dimension Fusion
  11258: El Shaddoll Construct
  11207: Elder Entity Norden
  5371: Fiber Jar
  8318: Fishborg Blaster
  6782: Future Fusion
  4910: Giant Trunade
  7736: Goyo Guardian
  4812: Graceful Charity
  4891: Heavy Storm
  4960: Imperial Order
  5406: Last Turn
  4885: Last Will
  9821: Lavalval Chain
  8440: Level Eater
  6708: Life Equalizer
  5657: Magical Scientist
  5285: Makyura the Destructor
  5671: Mass Driver
  5539: Metamorphosis
  7714: Mind Master
  5433: Mirage of Nightmare
  9860: 'Number 16: Shock Master'
  4911: Painful Choice
  11799: Performage Damage Juggler
  11960: Performage Plushfire
  12111: Performapal Monkeyboard
  4844: Pot of Greed
  4966: Premature Burial
  4343: Raigeki
  10519: Redox, Dragon Ruler of Boulders
  6262: Rescue Cat
  6078: Return from the Different Dimension
  5399: Royal Oppression
  5945: Sixth Sense
  4898: Snatch Steal
  10544: Spellbook of Judgment
  7601: Substitoad
  11725: Tellarknight Ptolemaeus
  10522: Tempest, Dragon Ruler of Storms
  4907: The Forceful Sentry
  10520: Tidal, Dragon Ruler of Waterfalls
  4984: Time Seal
  5446: Trap Dustshoot
  5660: Tribe-Infecting Virus
  4851: Ultimate Offering
  5868: Victory Dragon
  9742: Wind-Up Hunter
  4580: Witch of the Black Forest
  5375: Yata-Garasu
limited:
  7423: Armageddon Knight
  9256: Blaze Fenix, the Burning Bombardment Bird
  6941: Burial from a Different Dimension
  4821: Card Destruction
  4956: Ceasefire
  4426: Cyber-Stein
  6654: Dandylion
  11320: Dante, Traveler of the Burning Abyss
  7421: Dark Armed Dragon
  4342: Dark Hole
  8187: Deep Sea Diva
  9350: Divine Wind of Mist Valley
  12169: Draco Face-Off
  9049: Dragon Ravine
  11308: Elemental HERO Shadow Mist
  6784: Elemental HERO Stratos
  7747: Emergency Teleport
  4027: Exodia the Forbidden One
  5236: Foolish Burial
  8709: Genex Ally Birdman
  4678: Harpie's Feather Duster
  11834: Ignister Prominence, the Blasting Dracoslayer
  8823: Infernity Launcher
  4026: Left Arm of the Forbidden One
  4024: Left Leg of the Forbidden One
  5129: Limiter Removal
  11809: Luster Pendulum, the Dracoslayer
  6444: Magical Explosion
  4434: Magician of Faith
  11973: Majespecter Unicorn - Kirin
  9271: Mask Change II
  4842: Monster Reborn
  4597: Morphing Jar
  6075: Necroface
  11580: Nekroz Cycle
  11484: Nekroz of Brionac
  11486: Nekroz of Unicore
  6042: Night Assailant
  9778: One Day of Peace
  8197: One for One
  12094: Pantheism of the Monarchs
  11940: Pendulum Call
  11615: Performapal Pendulum Sorcerer
  11938: Performapal Skullcrobat Joker
  6511: Pot of Avarice
  8492: Preparation of Rites
  5846: Primal Seed
  12074: PSY-Framelord Omega
  5530: Reasoning
  7557: Red-Eyes Darkness Metal Dragon
  5328: Reinforcement of the Army
  4025: Right Arm of the Forbidden One
  4023: Right Leg of the Forbidden One
  5005: Ring of Destruction
  11393: Saqlifice
  11317: Scarm, Malebranche of the Burning Abyss
  11480: Shurit, Strategist of the Nekroz
  4861: Solemn Judgment
  9008: Solemn Warning
  11159: Soul Charge
  6400: Summoner Monk
  7445: Super Polymerization
  6615: Symbol of Heritage
  9554: T.G. Hyper Librarian
  9702: Tour Guide From the Underworld
  8732: Trishula, Dragon of the Ice Barrier
  9153: Vanity's Emptiness
  11850: Wavering Eyes
semi-limited:
  11040: Artifact Moralltach
  10219: Atlantean Dragoons
  5835: Black Luster Soldier - Envoy of the Beginning
  6904: Chain Strike
  12229: D/D Lamia
  11955: D/D Swirl Slime
  7970: Dewloren, Tiger King of the Ice Barrier
  11761: Domain of the True Monarchs
  11396: El Shaddoll Fusion
  9597: Evigishki Gustkraken
  9894: Inzektor Dragonfly
  11168: Mathematician
  7359: Mezuki
  5980: Monster Gate
  9699: Reborn Tengu
  11294: Star Seraph Sovereignty
  11784: Wisdom-Eye Magician
