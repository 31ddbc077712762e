name: Master Duel list of 2024-11-07
effective: 2024-11-07
source: DawnbrandBots/yaml-yugi-limit-regulation
forbidden:
  17606: Agido the Ancient Sentinel
  5195: Amazoness Archer
  8515: Appointer of the Red Lotus
  6885: Barrier Statue of the Stormwinds
  12412: Blackwing - Gofu the Vague Shadow
  12433: Block Dragon
  17472: Branded Expulsion
  5724: Butterfly Dagger - Elma
  4518: Cannon Soldier
  7435: Cannon Soldier MK-2
  5576: Card of Demise
  5123: Card of Safe Return
  4095: Catapult Turtle
  15277: Chaos Ruler, the Chaotic Magical Dragon
  5127: Cold Wave
  4900: Confiscation
  13508: Crystron Halqifibrax
  4913: Cyber Jar
  4426: Cyber-Stein
  6654: Dandylion
  4901: Delinquent Duo
  12707: Destiny HERO - Celestial
  5906: Dimension Fusion
  6458: Divine Sword - Phoenix Blade
  8472: Djinn Releaser of Rituals
  9957: Eclipse Wyvern
  11207: Elder Entity Norden
  5371: Fiber Jar
  8318: Fishborg Blaster
  4910: Giant Trunade
  10695: Gimmick Puppet Nightmare
  9095: Glow-Up Bulb
  4812: Graceful Charity
  7386: Grinder Golem
  14130: Guardragon Agarpain
  14128: Guardragon Elpy
  12080: Hot Red Dragon Archfiend King Calamity
  14285: Ib the World Chalice Justiciar
  8087: Ido the Supreme Magical Force
  4960: Imperial Order
  6901: Instant Fusion
  5247: Jowgen the Spiritualist
  5605: Kaiser Colosseum
  17605: Kelbek the Ancient Vanguard
  13571: Knightmare Corruptor Iblee
  13598: Knightmare Goblin
  13597: Knightmare Mermaid
  5406: Last Turn
  4885: Last Will
  9821: Lavalval Chain
  8440: Level Eater
  6708: Life Equalizer
  15035: Linkross
  6444: Magical Explosion
  5657: Magical Scientist
  5671: Mass Driver
  12938: Master Peace, the True Dracoslaying King
  5539: Metamorphosis
  7714: Mind Master
  5433: Mirage of Nightmare
  14314: Mystic Mine
  9860: 'Number 16: Shock Master'
  11296: 'Number 86: Heroic Champion - Rhongomyniad'
  13166: 'Number 89: Diablosis the Mind Hacker'
  11651: 'Number 95: Galaxy-Eyes Dark Matter Dragon'
  11932: 'Number S0: Utopic ZEXAL'
  11518: Outer Entity Azathot
  4911: Painful Choice
  11960: Performage Plushfire
  12258: Phantasmal Lord Ultimitl Bishbaalkin
  8159: Phoenixian Cluster Amaryllis
  4844: Pot of Greed
  4966: Premature Burial
  17462: Primeval Planet Perlereino
  14952: Red-Eyes Dark Dragoon
  6078: Return from the Different Dimension
  5399: Royal Oppression
  5916: Self-Destruct Button
  12978: Set Rotation
  5945: Sixth Sense
  5389: Smoke Grenade of the Thief
  11159: Soul Charge
  7601: Substitoad
  11344: Superheavy Samurai Soulbreaker Armor
  17414: Tearlaments Merrli
  8085: Tempest Magician
  5537: Terraforming
  4907: The Forceful Sentry
  8733: The Tyrant Neptune
  4984: Time Seal
  12642: Toadally Awesome
  5477: Toon Cannon Soldier
  13836: Topologic Gumblar Dragon
  5446: Trap Dustshoot
  12960: True King of All Calamities
  4851: Ultimate Offering
  14932: Union Carrier
  9153: Vanity's Emptiness
  9742: Wind-Up Hunter
  12786: Zoodiac Broadbull
limited:
  13252: Amano-Iwato
  12906: Astrograph Sorcerer
  9256: Blaze Fenix, the Burning Bombardment Bird
  17066: Branded Fusion
  11840: Brilliant Fusion
  17762: Bystial Magnamhut
  17763: Bystial Saronir
  4821: Card Destruction
  12907: Chronograph Sorcerer
  14627: Crossout Designator
  12967: Dragonic Diagram
  4027: Exodia the Forbidden One
  16503: Floowandereeze & Empen
  16544: Floowandereeze and the Magnificent Map
  5236: Foolish Burial
  12800: Foolish Burial Goods
  7405: Fossil Dyna Pachycephalo
  8602: Gateway of the Six
  7934: Gozen Match
  4678: Harpie's Feather Duster
  4891: Heavy Storm
  13507: Heavymetalfoes Electrumite
  7673: Herald of Orange Light
  13405: Inspector Boarder
  17768: Kashtira Fenrir
  17603: Keldo the Sacred Protector
  4026: Left Arm of the Forbidden One
  4024: Left Leg of the Forbidden One
  15262: Mathmech Diameter
  4842: Monster Reborn
  4597: Morphing Jar
  17604: Mudora the Sword Oracle
  13256: Nimble Beaver
  9778: One Day of Peace
  8197: One for One
  13130: Performapal Five-Rainbow Magician
  12465: Pot of Desires
  8993: Pot of Duality
  14144: Pot of Extravagance
  15756: Pot of Prosperity
  14944: Predaplant Verte Anaconda
  18204: Pressured Planet Wraitsoth
  12074: PSY-Framelord Omega
  18013: Purrely Delicious Memory
  5328: Reinforcement of the Army
  4025: Right Arm of the Forbidden One
  4023: Right Leg of the Forbidden One
  5622: Rivalry of Warlords
  17375: Runick Destruction
  17381: Runick Fountain
  5740: Skill Drain
  13674: Sky Striker Mecha - Hornet Drones
  19149: Snake-Eye Ash
  19467: Snake-Eyes Poplar
  7652: Summon Limit
  11529: Superheavy Samurai Soulpiercer
  13077: Supreme King Dragon Starving Venom
  8469: Swap Frog
  18442: Synchro Zone
  9554: T.G. Hyper Librarian
  17416: Tearlaments Havnis
  18153: Tearlaments Kashtira
  17444: Tearlaments Kitkallos
  17474: Tearlaments Sulliek
  12801: That Grass Looks Greener
  13447: There Can Be Only One
  13107: Trickstar Reincarnation
  19196: 'WANTED: Seeker of Sinful Spoils'
  10458: White Dragon Wyverburster
  12749: Zoodiac Ratpier
semi-limited:
  16195: Aluber the Jester of Despia
  5008: Anti-Spell Fragrance
  19027: Bonfire
  16243: Branded Opening
  13619: Called by the Grave
  14301: Cynet Mining
  6283: D.D. Dynamite
  15138: Dark Beckoning Beast
  14740: Dimension Shifter
  7747: Emergency Teleport
  19398: Fire King High Avatar Kirin
  6161: Gold Sarcophagus
  17769: Kashtira Unicorn
  17364: Labrynth Chandraglier
  17365: Labrynth Stovie Torbie
  15286: Nadir Servant
  6075: Necroface
  15141: Opening of the Spirit Gates
  14987: Parallel eXceed
  20037: Phantom of Yubel
  12070: PSY-Framegear Gamma
  18003: Purrely
  18481: Purrelyly
  13272: Quick Launch
  4343: Raigeki
  13622: Red Reboot
  17992: Rescue-ACE Air Lifter
  17376: Runick Freezing Curses
  17377: Runick Slumber
  17373: Runick Tip
  19900: Sangen Summoning
  17405: Spright Blue
  17406: Spright Jet
  17415: Tearlaments Scheiren
  13092: Trickstar Light Stage
