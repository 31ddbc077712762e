name: TCG list of 2024-09-02
effective: 2024-09-02
source: YGOJSON, with the corrections in corrections.yaml
forbidden:
  17606: Agido the Ancient Sentinel
  14496: Apollousa, Bow of the Goddess
  8515: Appointer of the Red Lotus
  11195: Artifact Scythe
  16386: Baronne de Fleur
  6885: Barrier Statue of the Stormwinds
  12108: Beatrice, Lady of the Eternal
  12412: Blackwing - Gofu the Vague Shadow
  12433: Block Dragon
  14114: Borreload Savage Dragon
  17472: Branded Expulsion
  11840: Brilliant Fusion
  5724: Butterfly Dagger - Elma
  5123: Card of Safe Return
  15277: Chaos Ruler, the Chaotic Magical Dragon
  5127: Cold Wave
  4900: Confiscation
  13508: Crystron Halqifibrax
  13492: Curious, the Lightsworn Dominion
  4426: Cyber-Stein
  6654: Dandylion
  4901: Delinquent Duo
  5906: Dimension Fusion
  8472: Djinn Releaser of Rituals
  9957: Eclipse Wyvern
  11207: Elder Entity Norden
  12441: Fairy Tail - Snow
  5371: Fiber Jar
  20214: Fiendsmith's Lacrima
  8318: Fishborg Blaster
  4910: Giant Trunade
  9095: Glow-Up Bulb
  4812: Graceful Charity
  7386: Grinder Golem
  14130: Guardragon Agarpain
  14128: Guardragon Elpy
  4891: Heavy Storm
  13507: Heavymetalfoes Electrumite
  12080: Hot Red Dragon Archfiend King Calamity
  4960: Imperial Order
  13500: Isolde, Two Tales of the Noble Knights
  5605: Kaiser Colosseum
  18191: Kashtira Arise-Heart
  17605: Kelbek the Ancient Vanguard
  13598: Knightmare Goblin
  13597: Knightmare Mermaid
  5406: Last Turn
  4885: Last Will
  9821: Lavalval Chain
  8440: Level Eater
  15035: Linkross
  13346: Linkuriboh
  9874: M-X-Saber Invoker
  5657: Magical Scientist
  5671: Mass Driver
  12938: Master Peace, the True Dracoslaying King
  17430: Mathmech Circular
  9455: Maxx "C"
  14940: Mecha Phantom Beast Auroradon
  5539: Metamorphosis
  7714: Mind Master
  5433: Mirage of Nightmare
  14314: Mystic Mine
  9860: 'Number 16: Shock Master'
  10480: 'Number 42: Galaxy Tomahawk'
  11296: 'Number 86: Heroic Champion - Rhongomyniad'
  13166: 'Number 89: Diablosis the Mind Hacker'
  11651: 'Number 95: Galaxy-Eyes Dark Matter Dragon'
  11932: 'Number S0: Utopic ZEXAL'
  11518: Outer Entity Azathot
  4911: Painful Choice
  8159: Phoenixian Cluster Amaryllis
  4844: Pot of Greed
  15528: Prank-Kids Meow-Meow-Mu
  14944: Predaplant Verte Anaconda
  4966: Premature Burial
  13622: Red Reboot
  6078: Return from the Different Dimension
  8809: Ronintoadin
  5399: Royal Oppression
  5916: Self-Destruct Button
  14935: Simorgh, Bird of Sovereignty
  5945: Sixth Sense
  5389: Smoke Grenade of the Thief
  11159: Soul Charge
  17451: Spright Elf
  12825: SPYRAL Master Plan
  7652: Summon Limit
  13554: Summon Sorceress
  14337: Superheavy Samurai Scarecrow
  13077: Supreme King Dragon Starving Venom
  17444: Tearlaments Kitkallos
  8085: Tempest Magician
  4907: The Forceful Sentry
  8733: The Tyrant Neptune
  13836: Topologic Gumblar Dragon
  5446: Trap Dustshoot
  12960: True King of All Calamities
  4851: Ultimate Offering
  14932: Union Carrier
  9153: Vanity's Emptiness
  5868: Victory Dragon
  9918: Wind-Up Carrier Zenmaity
  12794: Zoodiac Barrage
  12786: Zoodiac Broadbull
  12788: Zoodiac Drident
limited:
  5008: Anti-Spell Fragrance
  14994: Archnemeses Protos
  12906: Astrograph Sorcerer
  10463: Black Dragon Collapserpent
  17066: Branded Fusion
  17762: Bystial Magnamhut
  13619: Called by the Grave
  4821: Card Destruction
  5576: Card of Demise
  6904: Chain Strike
  4860: Change of Heart
  15478: Chaos Space
  11851: Chicken Game
  4913: Cyber Jar
  9822: Daigusto Emeral
  13981: Danger!? Jackalope?
  14070: Danger!? Tsuchinoko?
  7561: Dark Grepher
  9350: Divine Wind of Mist Valley
  12967: Dragonic Diagram
  13349: Eva
  4027: Exodia the Forbidden One
  5788: Final Countdown
  5236: Foolish Burial
  8602: Gateway of the Six
  10001: Gem-Knight Master Diamond
  6161: Gold Sarcophagus
  7934: Gozen Match
  4678: Harpie's Feather Duster
  8823: Infernity Launcher
  6901: Instant Fusion
  8824: Into the Void
  17603: Keldo the Sacred Protector
  4026: Left Arm of the Forbidden One
  4024: Left Leg of the Forbidden One
  6444: Magical Explosion
  12466: Magical Mid-Breaker Field
  12763: Miscellaneousaurus
  5980: Monster Gate
  4842: Monster Reborn
  4597: Morphing Jar
  17604: Mudora the Sword Oracle
  11408: Naturia Sacred Tree
  10216: 'Number 40: Gimmick Puppet of Strings'
  11015: 'Number C40: Gimmick Puppet of Dark Strings'
  9778: One Day of Peace
  8197: One for One
  15141: Opening of the Spirit Gates
  12111: Performapal Monkeyboard
  7384: Phantom Skyblaster
  15756: Pot of Prosperity
  12070: PSY-Framegear Gamma
  12074: PSY-Framelord Omega
  5530: Reasoning
  5328: Reinforcement of the Army
  17992: Rescue-ACE Air Lifter
  4025: Right Arm of the Forbidden One
  4023: Right Leg of the Forbidden One
  5622: Rivalry of Warlords
  19900: Sangen Summoning
  13616: Sekka's Light
  12978: Set Rotation
  5740: Skill Drain
  13674: Sky Striker Mecha - Hornet Drones
  13814: Slash Draw
  19149: Snake-Eye Ash
  19467: Snake-Eyes Poplar
  4898: Snatch Steal
  14721: Striker Dragon
  7601: Substitoad
  15861: Sunavalon Dryas
  15866: Sunvine Healer
  9554: T.G. Hyper Librarian
  17416: Tearlaments Havnis
  17414: Tearlaments Merrli
  17415: Tearlaments Scheiren
  5537: Terraforming
  12801: That Grass Looks Greener
  13447: There Can Be Only One
  18806: Unchained Soul of Sharvara
  10458: White Dragon Wyverburster
  12749: Zoodiac Ratpier
semi-limited:
  10521: Blaster, Dragon Ruler of Infernos
  13896: Dinowrestler Pankratops
  14285: Ib the World Chalice Justiciar
  14876: Lightning Storm
  12285: Lunalight Tiger
  18013: Purrely Delicious Memory
  18524: Purrely Sleepy Memory
  10519: Redox, Dragon Ruler of Boulders
  17381: Runick Fountain
  10522: Tempest, Dragon Ruler of Storms
  13923: Thunder Dragon Colossus
  10520: Tidal, Dragon Ruler of Waterfalls
