name: TCG list of 2019-07-15
effective: 2019-07-15
source: YGOJSON, with the corrections in corrections.yaml
forbidden:
  8090: Ancient Fairy Dragon
  12906: Astrograph Sorcerer
  12412: Blackwing - Gofu the Vague Shadow
  10521: Blaster, Dragon Ruler of Infernos
  5724: Butterfly Dagger - Elma
  5123: Card of Safe Return
  4860: Change of Heart
  11851: Chicken Game
  5127: Cold Wave
  4900: Confiscation
  4913: Cyber Jar
  6654: Dandylion
  4901: Delinquent Duo
  12638: Denglong, First of the Yang Zing
  5906: Dimension Fusion
  8472: Djinn Releaser of Rituals
  12908: Double Iris Magician
  9957: Eclipse Wyvern
  11207: Elder Entity Norden
  12441: Fairy Tail - Snow
  5371: Fiber Jar
  13082: Firewall Dragon
  8318: Fishborg Blaster
  4910: Giant Trunade
  4812: Graceful Charity
  7386: Grinder Golem
  4678: Harpie's Feather Duster
  4891: Heavy Storm
  5605: Kaiser Colosseum
  13598: Knightmare Goblin
  5406: Last Turn
  4885: Last Will
  9821: Lavalval Chain
  8440: Level Eater
  9874: M-X-Saber Invoker
  5657: Magical Scientist
  11973: Majespecter Unicorn - Kirin
  5285: Makyura the Destructor
  5671: Mass Driver
  12938: Master Peace, the True Dracoslaying King
  9455: Maxx "C"
  5539: Metamorphosis
  7714: Mind Master
  5433: Mirage of Nightmare
  4969: 'Morphing Jar #2'
  9860: 'Number 16: Shock Master'
  10480: 'Number 42: Galaxy Tomahawk'
  11296: 'Number 86: Heroic Champion - Rhongomyniad'
  11651: 'Number 95: Galaxy-Eyes Dark Matter Dragon'
  4911: Painful Choice
  11960: Performage Plushfire
  12111: Performapal Monkeyboard
  11938: Performapal Skullcrobat Joker
  8159: Phoenixian Cluster Amaryllis
  6511: Pot of Avarice
  4844: Pot of Greed
  4966: Premature Burial
  11022: Rank-Up-Magic Argent Chaos Force
  10519: Redox, Dragon Ruler of Boulders
  6078: Return from the Different Dimension
  5399: Royal Oppression
  7407: Samsara Lotus
  5916: Self-Destruct Button
  5945: Sixth Sense
  4898: Snatch Steal
  11159: Soul Charge
  10544: Spellbook of Judgment
  7601: Substitoad
  13554: Summon Sorceress
  5346: Super Rejuvenation
  13077: Supreme King Dragon Starving Venom
  11725: Tellarknight Ptolemaeus
  12801: That Grass Looks Greener
  4907: The Forceful Sentry
  14054: The Phantom Knights of Rusty Bardiche
  12644: The Phantom Knights' Rank-Up-Magic Launch
  8733: The Tyrant Neptune
  10520: Tidal, Dragon Ruler of Waterfalls
  4984: Time Seal
  13836: Topologic Gumblar Dragon
  5446: Trap Dustshoot
  5660: Tribe-Infecting Virus
  12754: True King Lithosagym, the Disaster
  4851: Ultimate Offering
  9153: Vanity's Emptiness
  5868: Victory Dragon
  9918: Wind-Up Carrier Zenmaity
  5375: Yata-Garasu
  12786: Zoodiac Broadbull
  12788: Zoodiac Drident
limited:
  7187: A Hero Lives
  13463: Altergeist Multifaker
  7423: Armageddon Knight
  12108: Beatrice, Lady of the Eternal
  10463: Black Dragon Collapserpent
  5432: Book of Moon
  11840: Brilliant Fusion
  4821: Card Destruction
  6904: Chain Strike
  11319: Cir, Malebranche of the Burning Abyss
  4426: Cyber-Stein
  9822: Daigusto Emeral
  7421: Dark Armed Dragon
  7561: Dark Grepher
  8187: Deep Sea Diva
  7970: Dewloren, Tiger King of the Ice Barrier
  6707: Dimensional Fissure
  12936: Dinomight Knight, the True Dracofighter
  9350: Divine Wind of Mist Valley
  12169: Draco Face-Off
  11258: El Shaddoll Construct
  7747: Emergency Teleport
  9597: Evigishki Gustkraken
  9178: Evigishki Mind Augus
  4027: Exodia the Forbidden One
  5788: Final Countdown
  5236: Foolish Burial
  8602: Gateway of the Six
  10001: Gem-Knight Master Diamond
  8709: Genex Ally Birdman
  6161: Gold Sarcophagus
  11318: Graff, Malebranche of the Burning Abyss
  13507: Heavymetalfoes Electrumite
  11834: Ignister Prominence, the Blasting Dracoslayer
  4960: Imperial Order
  8272: Infernity Archfiend
  8823: Infernity Launcher
  13522: Lady Debug
  4026: Left Arm of the Forbidden One
  4024: Left Leg of the Forbidden One
  6682: Macro Cosmos
  6444: Magical Explosion
  12466: Magical Mid-Breaker Field
  13292: Metaverse
  4842: Monster Reborn
  4597: Morphing Jar
  11486: Nekroz of Unicore
  6042: Night Assailant
  9778: One Day of Peace
  8197: One for One
  12094: Pantheism of the Monarchs
  7384: Phantom Skyblaster
  12074: PSY-Framelord Omega
  4343: Raigeki
  5530: Reasoning
  7557: Red-Eyes Darkness Metal Dragon
  5328: Reinforcement of the Army
  4025: Right Arm of the Forbidden One
  4023: Right Leg of the Forbidden One
  11500: Ritual Beast Ulti-Cannahawk
  14244: Salamangreat Circle
  14240: Salamangreat Gazelle
  4818: Scapegoat
  12978: Set Rotation
  5740: Skill Drain
  13668: Sky Striker Ace - Kagari
  13674: Sky Striker Mecha - Hornet Drones
  13679: Sky Striker Mecha Modules - Multirole
  13814: Slash Draw
  9008: Solemn Warning
  10208: Soul Drain
  12047: Speedroid Terrortop
  12690: SPYRAL GEAR - Drone
  12689: SPYRAL Quik-Fix
  12827: SPYRAL Resort
  6615: Symbol of Heritage
  10522: Tempest, Dragon Ruler of Storms
  5537: Terraforming
  9702: Tour Guide From the Underworld
  13092: Trickstar Light Stage
  12983: True King's Return
  4895: Upstart Goblin
  5990: Wall of Revealing Light
  10458: White Dragon Wyverburster
  12749: Zoodiac Ratpier
semi-limited:
  5860: Chaos Emperor Dragon - Envoy of the End
  13979: Danger! Nessie!
  13981: Danger!? Jackalope?
  14070: Danger!? Tsuchinoko?
  6949: Destiny HERO - Malicious
  12090: Ehther the Heavenly Monarch
  6784: Elemental HERO Stratos
  9894: Inzektor Dragonfly
  6075: Necroface
  11799: Performage Damage Juggler
  5540: Royal Tribute
  11480: Shurit, Strategist of the Nekroz
