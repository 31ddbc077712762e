name: TCG list of 2023-06-05
effective: 2023-06-05
source: YGOJSON, with the corrections in corrections.yaml
forbidden:
  8515: Appointer of the Red Lotus
  14994: Archnemeses Protos
  11195: Artifact Scythe
  6885: Barrier Statue of the Stormwinds
  12412: Blackwing - Gofu the Vague Shadow
  12433: Block Dragon
  17472: Branded Expulsion
  11840: Brilliant Fusion
  5724: Butterfly Dagger - Elma
  5123: Card of Safe Return
  15277: Chaos Ruler, the Chaotic Magical Dragon
  11851: Chicken Game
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
  13349: Eva
  12441: Fairy Tail - Snow
  5371: Fiber Jar
  8318: Fishborg Blaster
  4910: Giant Trunade
  9095: Glow-Up Bulb
  4812: Graceful Charity
  7386: Grinder Golem
  14130: Guardragon Agarpain
  14128: Guardragon Elpy
  4891: Heavy Storm
  13507: Heavymetalfoes Electrumite
  14285: Ib the World Chalice Justiciar
  4960: Imperial Order
  5605: Kaiser Colosseum
  13598: Knightmare Goblin
  13597: Knightmare Mermaid
  5406: Last Turn
  4885: Last Will
  9821: Lavalval Chain
  8440: Level Eater
  15035: Linkross
  9874: M-X-Saber Invoker
  5657: Magical Scientist
  11973: Majespecter Unicorn - Kirin
  5671: Mass Driver
  12938: Master Peace, the True Dracoslaying King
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
  13903: Orcust Harp Horror
  11518: Outer Entity Azathot
  4911: Painful Choice
  11960: Performage Plushfire
  8159: Phoenixian Cluster Amaryllis
  4844: Pot of Greed
  15528: Prank-Kids Meow-Meow-Mu
  14944: Predaplant Verte Anaconda
  4966: Premature Burial
  13622: Red Reboot
  10519: Redox, Dragon Ruler of Boulders
  6078: Return from the Different Dimension
  8809: Ronintoadin
  5399: Royal Oppression
  5916: Self-Destruct Button
  14935: Simorgh, Bird of Sovereignty
  5945: Sixth Sense
  5389: Smoke Grenade of the Thief
  4898: Snatch Steal
  11159: Soul Charge
  17451: Spright Elf
  12825: SPYRAL Master Plan
  13554: Summon Sorceress
  14337: Superheavy Samurai Scarecrow
  13077: Supreme King Dragon Starving Venom
  17444: Tearlaments Kitkallos
  8085: Tempest Magician
  12801: That Grass Looks Greener
  4907: The Forceful Sentry
  8733: The Tyrant Neptune
  13923: Thunder Dragon Colossus
  10520: Tidal, Dragon Ruler of Waterfalls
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
  17606: Agido the Ancient Sentinel
  8090: Ancient Fairy Dragon
  7423: Armageddon Knight
  12906: Astrograph Sorcerer
  12108: Beatrice, Lady of the Eternal
  10463: Black Dragon Collapserpent
  10521: Blaster, Dragon Ruler of Infernos
  13619: Called by the Grave
  4821: Card Destruction
  5576: Card of Demise
  6904: Chain Strike
  4860: Change of Heart
  4913: Cyber Jar
  9822: Daigusto Emeral
  13981: Danger!? Jackalope?
  14070: Danger!? Tsuchinoko?
  7561: Dark Grepher
  12638: Denglong, First of the Yang Zing
  13896: Dinowrestler Pankratops
  9350: Divine Wind of Mist Valley
  12967: Dragonic Diagram
  4027: Exodia the Forbidden One
  5788: Final Countdown
  5236: Foolish Burial
  8602: Gateway of the Six
  10001: Gem-Knight Master Diamond
  6161: Gold Sarcophagus
  4678: Harpie's Feather Duster
  8272: Infernity Archfiend
  8823: Infernity Launcher
  6901: Instant Fusion
  8824: Into the Void
  18191: Kashtira Arise-Heart
  17605: Kelbek the Ancient Vanguard
  17603: Keldo the Sacred Protector
  4026: Left Arm of the Forbidden One
  4024: Left Leg of the Forbidden One
  12285: Lunalight Tiger
  6444: Magical Explosion
  12466: Magical Mid-Breaker Field
  17430: Mathmech Circular
  4817: Mind Control
  12763: Miscellaneousaurus
  5980: Monster Gate
  4842: Monster Reborn
  4597: Morphing Jar
  17604: Mudora the Sword Oracle
  11408: Naturia Sacred Tree
  9778: One Day of Peace
  8197: One for One
  12111: Performapal Monkeyboard
  7384: Phantom Skyblaster
  12070: PSY-Framegear Gamma
  12074: PSY-Framelord Omega
  18013: Purrely Delicious Memory
  5530: Reasoning
  14177: Red Rose Dragon
  5328: Reinforcement of the Army
  4025: Right Arm of the Forbidden One
  4023: Right Leg of the Forbidden One
  14240: Salamangreat Gazelle
  13616: Sekka's Light
  12978: Set Rotation
  13674: Sky Striker Mecha - Hornet Drones
  13814: Slash Draw
  12047: Speedroid Terrortop
  10544: Spellbook of Judgment
  14721: Striker Dragon
  7601: Substitoad
  9554: T.G. Hyper Librarian
  17416: Tearlaments Havnis
  17414: Tearlaments Merrli
  17415: Tearlaments Scheiren
  10522: Tempest, Dragon Ruler of Storms
  5537: Terraforming
  4984: Time Seal
  4895: Upstart Goblin
  10458: White Dragon Wyverburster
  12749: Zoodiac Ratpier
semi-limited:
  6949: Destiny HERO - Malicious
  7673: Herald of Orange Light
  17769: Kashtira Unicorn
  14876: Lightning Storm
  12465: Pot of Desires
  17381: Runick Fountain
  13671: Sky Striker Mobilize - Engage!
  17457: Spright Starter
