name: TCG list of 2015-07-16
effective: 2015-07-16
source: YGOJSON, with the corrections in corrections.yaml
forbidden:
  10521: Blaster, Dragon Ruler of Infernos
  4803: Brain Control
  7548: Brionac, Dragon of the Ice Barrier
  5724: Butterfly Dagger - Elma
  4821: Card Destruction
  5123: Card of Safe Return
  4860: Change of Heart
  5860: Chaos Emperor Dragon - Envoy of the End
  5127: Cold Wave
  4900: Confiscation
  4913: Cyber Jar
  4426: Cyber-Stein
  5880: Dark Magician of Chaos
  4901: Delinquent Duo
  7095: Destiny HERO - Disk Commander
  5906: Dimension Fusion
  8472: Djinn Releaser of Rituals
  6784: Elemental HERO Stratos
  5371: Fiber Jar
  8318: Fishborg Blaster
  6782: Future Fusion
  8602: Gateway of the Six
  4910: Giant Trunade
  4812: Graceful Charity
  4678: Harpie's Feather Duster
  4891: Heavy Storm
  4960: Imperial Order
  5406: Last Turn
  4885: Last Will
  9821: Lavalval Chain
  5657: Magical Scientist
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
  6511: Pot of Avarice
  4844: Pot of Greed
  4966: Premature Burial
  10519: Redox, Dragon Ruler of Boulders
  6262: Rescue Cat
  6078: Return from the Different Dimension
  5399: Royal Oppression
  4054: Sangan
  5916: Self-Destruct Button
  5945: Sixth Sense
  4898: Snatch Steal
  4861: Solemn Judgment
  10544: Spellbook of Judgment
  7601: Substitoad
  7445: Super Polymerization
  5346: Super Rejuvenation
  10522: Tempest, Dragon Ruler of Storms
  4907: The Forceful Sentry
  4740: Thousand-Eyes Restrict
  10520: Tidal, Dragon Ruler of Waterfalls
  4984: Time Seal
  5446: Trap Dustshoot
  5660: Tribe-Infecting Virus
  4851: Ultimate Offering
  5868: Victory Dragon
  9918: Wind-Up Carrier Zenmaity
  4580: Witch of the Black Forest
  5375: Yata-Garasu
limited:
  7570: Allure of Darkness
  11040: Artifact Moralltach
  5835: Black Luster Soldier - Envoy of the Beginning
  5432: Book of Moon
  5400: Bottomless Trap Hole
  6941: Burial from a Different Dimension
  5914: Compulsory Evacuation Device
  4667: Crush Card Virus
  6654: Dandylion
  7421: Dark Armed Dragon
  8005: Debris Dragon
  8187: Deep Sea Diva
  7970: Dewloren, Tiger King of the Ice Barrier
  6707: Dimensional Fissure
  9350: Divine Wind of Mist Valley
  7153: Eradicator Epidemic Virus
  9597: Evigishki Gustkraken
  9178: Evigishki Mind Augus
  4027: Exodia the Forbidden One
  5788: Final Countdown
  5236: Foolish Burial
  10558: Geargiagear
  8709: Genex Ally Birdman
  6161: Gold Sarcophagus
  8272: Infernity Archfiend
  9036: Infernity Barrier
  8823: Infernity Launcher
  9894: Inzektor Dragonfly
  9891: Inzektor Hornet
  4026: Left Arm of the Forbidden One
  4024: Left Leg of the Forbidden One
  5129: Limiter Removal
  6682: Macro Cosmos
  6444: Magical Explosion
  4817: Mind Control
  5980: Monster Gate
  6770: Neo-Spacian Grand Mole
  6042: Night Assailant
  9778: One Day of Peace
  8197: One for One
  8492: Preparation of Rites
  4343: Raigeki
  7557: Red-Eyes Darkness Metal Dragon
  8350: Rekindling
  9755: Rescue Rabbit
  4025: Right Arm of the Forbidden One
  4023: Right Leg of the Forbidden One
  5005: Ring of Destruction
  5540: Royal Tribute
  11393: Saqlifice
  11480: Shurit, Strategist of the Nekroz
  5740: Skill Drain
  9008: Solemn Warning
  11159: Soul Charge
  10208: Soul Drain
  10281: Spellbook of Fate
  6615: Symbol of Heritage
  9554: T.G. Hyper Librarian
  7397: Thunder King Rai-Oh
  5114: Torrential Tribute
  9702: Tour Guide From the Underworld
  8732: Trishula, Dragon of the Ice Barrier
  9153: Vanity's Emptiness
  5990: Wall of Revealing Light
  9631: Wind-Up Magician
semi-limited:
  6996: Advanced Ritual Art
  10219: Atlantean Dragoons
  6939: Card Trooper
  4956: Ceasefire
  6904: Chain Strike
  5833: Chaos Sorcerer
  7868: Charge of the Light Brigade
  4342: Dark Hole
  9049: Dragon Ravine
  7574: Honest
  9332: Legendary Six Samurai - Shi En
  6075: Necroface
  11484: Nekroz of Brionac
  5738: Ojama Trio
  11353: Qliphort Scout
  6400: Summoner Monk
  8089: Tragoedia
