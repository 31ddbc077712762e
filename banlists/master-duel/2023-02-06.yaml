name: Master Duel list of 2023-02-06
effective: 2023-02-06
source: DawnbrandBots/yaml-yugi-limit-regulation
forbidden:
  5195: Amazoness Archer
  8090: Ancient Fairy Dragon
  6885: Barrier Statue of the Stormwinds
  12412: Blackwing - Gofu the Vague Shadow
  11173: Blackwing - Steam the Cloak
  10521: Blaster, Dragon Ruler of Infernos
  5724: Butterfly Dagger - Elma
  4518: Cannon Soldier
  7435: Cannon Soldier MK-2
  5123: Card of Safe Return
  4860: Change of Heart
  5127: Cold Wave
  4900: Confiscation
  13508: Crystron Halqifibrax
  4913: Cyber Jar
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
  12354: Gandora-X the Dragon of Demolition
  4910: Giant Trunade
  9095: Glow-Up Bulb
  4812: Graceful Charity
  7386: Grinder Golem
  14130: Guardragon Agarpain
  14128: Guardragon Elpy
  4891: Heavy Storm
  14285: Ib the World Chalice Justiciar
  4960: Imperial Order
  13598: Knightmare Goblin
  13597: Knightmare Mermaid
  5406: Last Turn
  4885: Last Will
  9821: Lavalval Chain
  8440: Level Eater
  6708: Life Equalizer
  15035: Linkross
  9874: M-X-Saber Invoker
  6444: Magical Explosion
  5657: Magical Scientist
  11973: Majespecter Unicorn - Kirin
  5671: Mass Driver
  12938: Master Peace, the True Dracoslaying King
  5539: Metamorphosis
  7714: Mind Master
  5433: Mirage of Nightmare
  14314: Mystic Mine
  9860: 'Number 16: Shock Master'
  13825: 'Number 75: Bamboozling Gossip Shadow'
  11651: 'Number 95: Galaxy-Eyes Dark Matter Dragon'
  11932: 'Number S0: Utopic ZEXAL'
  11518: Outer Entity Azathot
  4911: Painful Choice
  11960: Performage Plushfire
  12111: Performapal Monkeyboard
  8159: Phoenixian Cluster Amaryllis
  4844: Pot of Greed
  4966: Premature Burial
  14952: Red-Eyes Dark Dragoon
  10519: Redox, Dragon Ruler of Boulders
  6078: Return from the Different Dimension
  5399: Royal Oppression
  5916: Self-Destruct Button
  12978: Set Rotation
  5945: Sixth Sense
  4898: Snatch Steal
  11159: Soul Charge
  7601: Substitoad
  13554: Summon Sorceress
  11725: Tellarknight Ptolemaeus
  8085: Tempest Magician
  4907: The Forceful Sentry
  8733: The Tyrant Neptune
  10520: Tidal, Dragon Ruler of Waterfalls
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
  5375: Yata-Garasu
  12794: Zoodiac Barrage
  12786: Zoodiac Broadbull
  12749: Zoodiac Ratpier
limited:
  7423: Armageddon Knight
  12906: Astrograph Sorcerer
  9256: Blaze Fenix, the Burning Bombardment Bird
  12433: Block Dragon
  11840: Brilliant Fusion
  4821: Card Destruction
  12907: Chronograph Sorcerer
  14627: Crossout Designator
  6845: Cyber Angel Benten
  4426: Cyber-Stein
  15524: Divine Arsenal AA-ZEUS - Sky Thunder
  12967: Dragonic Diagram
  4027: Exodia the Forbidden One
  5236: Foolish Burial
  14304: Fusion Destiny
  8602: Gateway of the Six
  15010: Girsu, the Orcust Mekk-Knight
  6161: Gold Sarcophagus
  4678: Harpie's Feather Duster
  13507: Heavymetalfoes Electrumite
  6901: Instant Fusion
  4026: Left Arm of the Forbidden One
  4024: Left Leg of the Forbidden One
  11809: Luster Pendulum, the Dracoslayer
  13292: Metaverse
  4842: Monster Reborn
  4597: Morphing Jar
  15286: Nadir Servant
  9778: One Day of Peace
  8197: One for One
  15756: Pot of Prosperity
  15528: Prank-Kids Meow-Meow-Mu
  14944: Predaplant Verte Anaconda
  12074: PSY-Framelord Omega
  5328: Reinforcement of the Army
  4025: Right Arm of the Forbidden One
  4023: Right Leg of the Forbidden One
  13419: Saryuja Skull Dread
  13674: Sky Striker Mecha - Hornet Drones
  12047: Speedroid Terrortop
  13077: Supreme King Dragon Starving Venom
  9554: T.G. Hyper Librarian
  10522: Tempest, Dragon Ruler of Storms
  5537: Terraforming
  13923: Thunder Dragon Colossus
  13907: Thunder Dragonhawk
  13107: Trickstar Reincarnation
  16749: Water Enchantress of the Temple
  12788: Zoodiac Drident
semi-limited:
  15099: Adamancipator Analyzer
  13463: Altergeist Multifaker
  16195: Aluber the Jester of Despia
  5008: Anti-Spell Fragrance
  16243: Branded Opening
  13619: Called by the Grave
  5576: Card of Demise
  15130: Conquistador of the Golden Land
  6283: D.D. Dynamite
  6949: Destiny HERO - Malicious
  14740: Dimension Shifter
  9350: Divine Wind of Mist Valley
  7747: Emergency Teleport
  10418: Fire Formation - Tenki
  16544: Floowandereeze and the Magnificent Map
  13930: Galatea, the Orcust Automaton
  8709: Genex Ally Birdman
  7934: Gozen Match
  8823: Infernity Launcher
  12926: Lyrilusc - Cobalt Sparrow
  9271: Mask Change II
  13903: Orcust Harp Horror
  8993: Pot of Duality
  12923: Predaplant Ophrys Scorpio
  12070: PSY-Framegear Gamma
  4343: Raigeki
  13622: Red Reboot
  16748: Rite of Aramesir
  5622: Rivalry of Warlords
  13616: Sekka's Light
  5740: Skill Drain
  13668: Sky Striker Ace - Kagari
  13671: Sky Striker Mobilize - Engage!
  13011: Souleating Oviraptor
  10544: Spellbook of Judgment
  12689: SPYRAL Quik-Fix
  7445: Super Polymerization
  12933: Supreme King Dragon Darkwurm
  16491: Swordsoul Strategist Longyuan
  12801: That Grass Looks Greener
  13447: There Can Be Only One
  13908: Thunder Dragonroar
  15487: Tri-Brigade Fraktall
  13092: Trickstar Light Stage
  8732: Trishula, Dragon of the Ice Barrier
