name: OCG list of 2024-01-01
effective: 2024-01-01
source: YGOJSON, with the corrections in corrections.yaml
forbidden:
  17606: Agido the Ancient Sentinel
  5195: Amazoness Archer
  6885: Barrier Statue of the Stormwinds
  12412: Blackwing - Gofu the Vague Shadow
  5724: Butterfly Dagger - Elma
  4518: Cannon Soldier
  7435: Cannon Soldier MK-2
  5123: Card of Safe Return
  15277: Chaos Ruler, the Chaotic Magical Dragon
  5127: Cold Wave
  4900: Confiscation
  13508: Crystron Halqifibrax
  4913: Cyber Jar
  4426: Cyber-Stein
  6654: Dandylion
  4901: Delinquent Duo
  5906: Dimension Fusion
  6458: Divine Sword - Phoenix Blade
  8472: Djinn Releaser of Rituals
  9957: Eclipse Wyvern
  11207: Elder Entity Norden
  5371: Fiber Jar
  8318: Fishborg Blaster
  4910: Giant Trunade
  4812: Graceful Charity
  7386: Grinder Golem
  14130: Guardragon Agarpain
  14128: Guardragon Elpy
  12080: Hot Red Dragon Archfiend King Calamity
  4960: Imperial Order
  17768: Kashtira Fenrir
  17605: Kelbek the Ancient Vanguard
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
  11973: Majespecter Unicorn - Kirin
  5671: Mass Driver
  12938: Master Peace, the True Dracoslaying King
  5539: Metamorphosis
  7714: Mind Master
  5433: Mirage of Nightmare
  14314: Mystic Mine
  9860: 'Number 16: Shock Master'
  11296: 'Number 86: Heroic Champion - Rhongomyniad'
  11651: 'Number 95: Galaxy-Eyes Dark Matter Dragon'
  11932: 'Number S0: Utopic ZEXAL'
  11518: Outer Entity Azathot
  4911: Painful Choice
  11960: Performage Plushfire
  8159: Phoenixian Cluster Amaryllis
  4844: Pot of Greed
  14944: Predaplant Verte Anaconda
  4966: Premature Burial
  14952: Red-Eyes Dark Dragoon
  6078: Return from the Different Dimension
  5399: Royal Oppression
  5945: Sixth Sense
  5389: Smoke Grenade of the Thief
  4898: Snatch Steal
  11159: Soul Charge
  17451: Spright Elf
  7601: Substitoad
  13554: Summon Sorceress
  11344: Superheavy Samurai Soulbreaker Armor
  17444: Tearlaments Kitkallos
  8085: Tempest Magician
  4907: The Forceful Sentry
  8733: The Tyrant Neptune
  10520: Tidal, Dragon Ruler of Waterfalls
  12642: Toadally Awesome
  5477: Toon Cannon Soldier
  13836: Topologic Gumblar Dragon
  5446: Trap Dustshoot
  12960: True King of All Calamities
  4851: Ultimate Offering
  14932: Union Carrier
  9153: Vanity's Emptiness
  5868: Victory Dragon
  16751: Wandering Gryphon Rider
  9742: Wind-Up Hunter
  12786: Zoodiac Broadbull
  12788: Zoodiac Drident
limited:
  12906: Astrograph Sorcerer
  10521: Blaster, Dragon Ruler of Infernos
  9256: Blaze Fenix, the Burning Bombardment Bird
  12433: Block Dragon
  17066: Branded Fusion
  16243: Branded Opening
  11840: Brilliant Fusion
  18149: Bystial Baldrake
  17764: Bystial Druiswurm
  17762: Bystial Magnamhut
  4821: Card Destruction
  12907: Chronograph Sorcerer
  14627: Crossout Designator
  13896: Dinowrestler Pankratops
  15524: Divine Arsenal AA-ZEUS - Sky Thunder
  18845: EMERGENCY!
  13349: Eva
  4027: Exodia the Forbidden One
  5236: Foolish Burial
  14304: Fusion Destiny
  8602: Gateway of the Six
  9095: Glow-Up Bulb
  6161: Gold Sarcophagus
  4678: Harpie's Feather Duster
  4891: Heavy Storm
  13507: Heavymetalfoes Electrumite
  7673: Herald of Orange Light
  14285: Ib the World Chalice Justiciar
  6901: Instant Fusion
  17769: Kashtira Unicorn
  17603: Keldo the Sacred Protector
  4026: Left Arm of the Forbidden One
  4024: Left Leg of the Forbidden One
  11809: Luster Pendulum, the Dracoslayer
  9874: M-X-Saber Invoker
  9271: Mask Change II
  17430: Mathmech Circular
  4842: Monster Reborn
  4597: Morphing Jar
  17604: Mudora the Sword Oracle
  9778: One Day of Peace
  8197: One for One
  12111: Performapal Monkeyboard
  15756: Pot of Prosperity
  12923: Predaplant Ophrys Scorpio
  18204: Pressured Planet Wraitsoth
  5846: Primal Seed
  17462: Primeval Planet Perlereino
  12070: PSY-Framegear Gamma
  12074: PSY-Framelord Omega
  18524: Purrely Sleepy Memory
  13622: Red Reboot
  10519: Redox, Dragon Ruler of Boulders
  5328: Reinforcement of the Army
  4025: Right Arm of the Forbidden One
  4023: Right Leg of the Forbidden One
  5622: Rivalry of Warlords
  17381: Runick Fountain
  12978: Set Rotation
  5740: Skill Drain
  13674: Sky Striker Mecha - Hornet Drones
  12047: Speedroid Terrortop
  17405: Spright Blue
  17406: Spright Jet
  17457: Spright Starter
  12689: SPYRAL Quik-Fix
  11529: Superheavy Samurai Soulpiercer
  9554: T.G. Hyper Librarian
  17416: Tearlaments Havnis
  18153: Tearlaments Kashtira
  17414: Tearlaments Merrli
  17417: Tearlaments Reinoheart
  17415: Tearlaments Scheiren
  10522: Tempest, Dragon Ruler of Storms
  5537: Terraforming
  17765: The Bystial Lubellion
  13923: Thunder Dragon Colossus
  4984: Time Seal
  13107: Trickstar Reincarnation
  12794: Zoodiac Barrage
  12749: Zoodiac Ratpier
semi-limited:
  18222: Big Welcome Labrynth
  13619: Called by the Grave
  4860: Change of Heart
  6949: Destiny HERO - Malicious
  14740: Dimension Shifter
  7747: Emergency Teleport
  12800: Foolish Burial Goods
  15010: Girsu, the Orcust Mekk-Knight
  8823: Infernity Launcher
  14876: Lightning Storm
  18010: My Friend Purrely
  12465: Pot of Desires
  18013: Purrely Delicious Memory
  4343: Raigeki
  17992: Rescue-ACE Air Lifter
  16748: Rite of Aramesir
  7445: Super Polymerization
  12933: Supreme King Dragon Darkwurm
  12801: That Grass Looks Greener
  13447: There Can Be Only One
