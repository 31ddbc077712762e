name: OCG list of 2018-07-01
effective: 2018-07-01
source: YGOJSON, with the corrections in corrections.yaml
forbidden:
  8090: Ancient Fairy Dragon
  12412: Blackwing - Gofu the Vague Shadow
  10521: Blaster, Dragon Ruler of Infernos
  5724: Butterfly Dagger - Elma
  4518: Cannon Soldier
  5123: Card of Safe Return
  4860: Change of Heart
  5127: Cold Wave
  4900: Confiscation
  4913: Cyber Jar
  4901: Delinquent Duo
  5906: Dimension Fusion
  12967: Dragonic Diagram
  11207: Elder Entity Norden
  5371: Fiber Jar
  8318: Fishborg Blaster
  4910: Giant Trunade
  4812: Graceful Charity
  4891: Heavy Storm
  5406: Last Turn
  4885: Last Will
  9821: Lavalval Chain
  8440: Level Eater
  6708: Life Equalizer
  6444: Magical Explosion
  5657: Magical Scientist
  11973: Majespecter Unicorn - Kirin
  5285: Makyura the Destructor
  5671: Mass Driver
  12938: Master Peace, the True Dracoslaying King
  5539: Metamorphosis
  7714: Mind Master
  5433: Mirage of Nightmare
  9860: 'Number 16: Shock Master'
  4911: Painful Choice
  11799: Performage Damage Juggler
  11960: Performage Plushfire
  12111: Performapal Monkeyboard
  8159: Phoenixian Cluster Amaryllis
  4844: Pot of Greed
  4966: Premature Burial
  4343: Raigeki
  10519: Redox, Dragon Ruler of Boulders
  6078: Return from the Different Dimension
  5399: Royal Oppression
  5945: Sixth Sense
  4898: Snatch Steal
  10544: Spellbook of Judgment
  7601: Substitoad
  11725: Tellarknight Ptolemaeus
  10522: Tempest, Dragon Ruler of Storms
  4907: The Forceful Sentry
  8733: The Tyrant Neptune
  10520: Tidal, Dragon Ruler of Waterfalls
  4984: Time Seal
  5477: Toon Cannon Soldier
  5446: Trap Dustshoot
  4851: Ultimate Offering
  5868: Victory Dragon
  9742: Wind-Up Hunter
  5375: Yata-Garasu
  12794: Zoodiac Barrage
  12786: Zoodiac Broadbull
  12788: Zoodiac Drident
limited:
  12590: ABC-Dragon Buster
  12906: Astrograph Sorcerer
  6799: Babycerasaurus
  11173: Blackwing - Steam the Cloak
  9256: Blaze Fenix, the Burning Bombardment Bird
  4821: Card Destruction
  4956: Ceasefire
  4426: Cyber-Stein
  6654: Dandylion
  11320: Dante, Traveler of the Burning Abyss
  7421: Dark Armed Dragon
  8187: Deep Sea Diva
  12638: Denglong, First of the Yang Zing
  7970: Dewloren, Tiger King of the Ice Barrier
  12936: Dinomight Knight, the True Dracofighter
  9350: Divine Wind of Mist Valley
  12908: Double Iris Magician
  12169: Draco Face-Off
  11308: Elemental HERO Shadow Mist
  4027: Exodia the Forbidden One
  12441: Fairy Tail - Snow
  13082: Firewall Dragon
  5236: Foolish Burial
  8709: Genex Ally Birdman
  7386: Grinder Golem
  12855: Harmonizing Magician
  4678: Harpie's Feather Duster
  13507: Heavymetalfoes Electrumite
  4960: Imperial Order
  8823: Infernity Launcher
  12250: Interrupted Kaiju Slumber
  12849: Invoked Mechaba
  4026: Left Arm of the Forbidden One
  4024: Left Leg of the Forbidden One
  5129: Limiter Removal
  7568: Lonefire Blossom
  11809: Luster Pendulum, the Dracoslayer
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
  11940: Pendulum Call
  11938: Performapal Skullcrobat Joker
  12923: Predaplant Ophrys Scorpio
  5846: Primal Seed
  12074: PSY-Framelord Omega
  5530: Reasoning
  7557: Red-Eyes Darkness Metal Dragon
  5328: Reinforcement of the Army
  4025: Right Arm of the Forbidden One
  4023: Right Leg of the Forbidden One
  5005: Ring of Destruction
  12978: Set Rotation
  13674: Sky Striker Mecha - Hornet Drones
  11159: Soul Charge
  13011: Souleating Oviraptor
  13101: Spellbook of Knowledge
  12689: SPYRAL Quik-Fix
  12827: SPYRAL Resort
  7445: Super Polymerization
  12933: Supreme King Dragon Darkwurm
  6615: Symbol of Heritage
  9554: T.G. Hyper Librarian
  5537: Terraforming
  12642: Toadally Awesome
  9702: Tour Guide From the Underworld
  13107: Trickstar Reincarnation
  8732: Trishula, Dragon of the Ice Barrier
  12983: True King's Return
  9153: Vanity's Emptiness
  12749: Zoodiac Ratpier
semi-limited:
  12843: Aleister the Invoker
  12950: Ash Blossom & Joyous Spring
  6904: Chain Strike
  7095: Destiny HERO - Disk Commander
  11258: El Shaddoll Construct
  11257: El Shaddoll Winda
  6784: Elemental HERO Stratos
  7747: Emergency Teleport
  9597: Evigishki Gustkraken
  8352: Fossil Dig
  4818: Scapegoat
  4861: Solemn Judgment
  12187: Solemn Strike
  9008: Solemn Warning
  12047: Speedroid Terrortop
  12690: SPYRAL GEAR - Drone
  12586: Union Hangar
