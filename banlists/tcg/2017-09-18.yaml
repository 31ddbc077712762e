name: TCG list of 2017-09-18
effective: 2017-09-18
source: YGOJSON, with the corrections in corrections.yaml
forbidden:
  11358: Apoqliphort Towers
  10521: Blaster, Dragon Ruler of Infernos
  5724: Butterfly Dagger - Elma
  4821: Card Destruction
  5123: Card of Safe Return
  4860: Change of Heart
  5860: Chaos Emperor Dragon - Envoy of the End
  11851: Chicken Game
  5127: Cold Wave
  4900: Confiscation
  4913: Cyber Jar
  4426: Cyber-Stein
  9822: Daigusto Emeral
  4901: Delinquent Duo
  12638: Denglong, First of the Yang Zing
  7095: Destiny HERO - Disk Commander
  5906: Dimension Fusion
  12936: Dinomight Knight, the True Dracofighter
  8472: Djinn Releaser of Rituals
  11258: El Shaddoll Construct
  11207: Elder Entity Norden
  6784: Elemental HERO Stratos
  10942: Evilswarm Exciton Knight
  5371: Fiber Jar
  8318: Fishborg Blaster
  4910: Giant Trunade
  4812: Graceful Charity
  10168: Grandsoil the Elemental Lord
  4678: Harpie's Feather Duster
  4891: Heavy Storm
  5605: Kaiser Colosseum
  5406: Last Turn
  4885: Last Will
  9821: Lavalval Chain
  5657: Magical Scientist
  11973: Majespecter Unicorn - Kirin
  5285: Makyura the Destructor
  5671: Mass Driver
  5539: Metamorphosis
  7714: Mind Master
  5433: Mirage of Nightmare
  4842: Monster Reborn
  4597: Morphing Jar
  4969: 'Morphing Jar #2'
  9860: 'Number 16: Shock Master'
  4911: Painful Choice
  11799: Performage Damage Juggler
  11960: Performage Plushfire
  12111: Performapal Monkeyboard
  6511: Pot of Avarice
  4844: Pot of Greed
  4966: Premature Burial
  10519: Redox, Dragon Ruler of Boulders
  6078: Return from the Different Dimension
  5399: Royal Oppression
  5916: Self-Destruct Button
  11480: Shurit, Strategist of the Nekroz
  5945: Sixth Sense
  4898: Snatch Steal
  4861: Solemn Judgment
  10544: Spellbook of Judgment
  7601: Substitoad
  7445: Super Polymerization
  5346: Super Rejuvenation
  11725: Tellarknight Ptolemaeus
  10522: Tempest, Dragon Ruler of Storms
  4907: The Forceful Sentry
  8733: The Tyrant Neptune
  10520: Tidal, Dragon Ruler of Waterfalls
  4984: Time Seal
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
  11040: Artifact Moralltach
  12108: Beatrice, Lady of the Eternal
  5432: Book of Moon
  5400: Bottomless Trap Hole
  11319: Cir, Malebranche of the Burning Abyss
  5914: Compulsory Evacuation Device
  6654: Dandylion
  7421: Dark Armed Dragon
  4342: Dark Hole
  8187: Deep Sea Diva
  7970: Dewloren, Tiger King of the Ice Barrier
  6707: Dimensional Fissure
  9350: Divine Wind of Mist Valley
  12169: Draco Face-Off
  12090: Ehther the Heavenly Monarch
  7747: Emergency Teleport
  7153: Eradicator Epidemic Virus
  9597: Evigishki Gustkraken
  9178: Evigishki Mind Augus
  4027: Exodia the Forbidden One
  5788: Final Countdown
  5236: Foolish Burial
  6782: Future Fusion
  8602: Gateway of the Six
  8709: Genex Ally Birdman
  11318: Graff, Malebranche of the Burning Abyss
  12935: Ignis Heat, the True Dracowarrior
  11834: Ignister Prominence, the Blasting Dracoslayer
  4960: Imperial Order
  8272: Infernity Archfiend
  9036: Infernity Barrier
  8823: Infernity Launcher
  12250: Interrupted Kaiju Slumber
  9894: Inzektor Dragonfly
  9891: Inzektor Hornet
  12103: Kozmo Dark Destroyer
  4026: Left Arm of the Forbidden One
  4024: Left Leg of the Forbidden One
  5129: Limiter Removal
  6682: Macro Cosmos
  6444: Magical Explosion
  9455: Maxx "C"
  4817: Mind Control
  12763: Miscellaneousaurus
  5980: Monster Gate
  11484: Nekroz of Brionac
  11486: Nekroz of Unicore
  6770: Neo-Spacian Grand Mole
  6042: Night Assailant
  9778: One Day of Peace
  8197: One for One
  12094: Pantheism of the Monarchs
  11353: Qliphort Scout
  4343: Raigeki
  5530: Reasoning
  7557: Red-Eyes Darkness Metal Dragon
  5328: Reinforcement of the Army
  8350: Rekindling
  4025: Right Arm of the Forbidden One
  4023: Right Leg of the Forbidden One
  5005: Ring of Destruction
  11500: Ritual Beast Ulti-Cannahawk
  5540: Royal Tribute
  11393: Saqlifice
  5740: Skill Drain
  9008: Solemn Warning
  11159: Soul Charge
  10208: Soul Drain
  12047: Speedroid Terrortop
  6615: Symbol of Heritage
  12801: That Grass Looks Greener
  11275: The Monarchs Stormforth
  5114: Torrential Tribute
  9702: Tour Guide From the Underworld
  8732: Trishula, Dragon of the Ice Barrier
  12983: True King's Return
  4895: Upstart Goblin
  5990: Wall of Revealing Light
  12749: Zoodiac Ratpier
semi-limited:
  10219: Atlantean Dragoons
  5835: Black Luster Soldier - Envoy of the Beginning
  4803: Brain Control
  7548: Brionac, Dragon of the Ice Barrier
  6941: Burial from a Different Dimension
  6939: Card Trooper
  4956: Ceasefire
  6904: Chain Strike
  11396: El Shaddoll Fusion
  11809: Luster Pendulum, the Dracoslayer
  11168: Mathematician
  6075: Necroface
  5738: Ojama Trio
  8492: Preparation of Rites
  9554: T.G. Hyper Librarian
  7397: Thunder King Rai-Oh
  9631: Wind-Up Magician
