name: TCG list of 2021-07-01
effective: 2021-07-01
source: YGOJSON, with the corrections in corrections.yaml
forbidden:
  8090: Ancient Fairy Dragon
  12906: Astrograph Sorcerer
  12412: Blackwing - Gofu the Vague Shadow
  11173: Blackwing - Steam the Cloak
  10521: Blaster, Dragon Ruler of Infernos
  12433: Block Dragon
  11840: Brilliant Fusion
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
  13254: Destrudo the Lost Dragon's Frisson
  5906: Dimension Fusion
  8472: Djinn Releaser of Rituals
  9957: Eclipse Wyvern
  11207: Elder Entity Norden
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
  11620: Jet Synchron
  5605: Kaiser Colosseum
  13598: Knightmare Goblin
  13597: Knightmare Mermaid
  5406: Last Turn
  4885: Last Will
  9821: Lavalval Chain
  8440: Level Eater
  15035: Linkross
  12285: Lunalight Tiger
  9874: M-X-Saber Invoker
  5657: Magical Scientist
  11973: Majespecter Unicorn - Kirin
  5671: Mass Driver
  12938: Master Peace, the True Dracoslaying King
  9455: Maxx "C"
  11055: Mecha Phantom Beast O-Lion
  5539: Metamorphosis
  7714: Mind Master
  5433: Mirage of Nightmare
  9860: 'Number 16: Shock Master'
  10480: 'Number 42: Galaxy Tomahawk'
  11296: 'Number 86: Heroic Champion - Rhongomyniad'
  11651: 'Number 95: Galaxy-Eyes Dark Matter Dragon'
  11932: 'Number S0: Utopic ZEXAL'
  13903: Orcust Harp Horror
  11518: Outer Entity Azathot
  4911: Painful Choice
  11960: Performage Plushfire
  12111: Performapal Monkeyboard
  8159: Phoenixian Cluster Amaryllis
  4844: Pot of Greed
  4966: Premature Burial
  10519: Redox, Dragon Ruler of Boulders
  6078: Return from the Different Dimension
  5399: Royal Oppression
  7407: Samsara Lotus
  5916: Self-Destruct Button
  5945: Sixth Sense
  5389: Smoke Grenade of the Thief
  4898: Snatch Steal
  11159: Soul Charge
  10544: Spellbook of Judgment
  12825: SPYRAL Master Plan
  7601: Substitoad
  13554: Summon Sorceress
  13077: Supreme King Dragon Starving Venom
  11725: Tellarknight Ptolemaeus
  8085: Tempest Magician
  12801: That Grass Looks Greener
  4907: The Forceful Sentry
  8733: The Tyrant Neptune
  13923: Thunder Dragon Colossus
  10520: Tidal, Dragon Ruler of Waterfalls
  4984: Time Seal
  13836: Topologic Gumblar Dragon
  5446: Trap Dustshoot
  12960: True King of All Calamities
  4851: Ultimate Offering
  14932: Union Carrier
  9153: Vanity's Emptiness
  5868: Victory Dragon
  9918: Wind-Up Carrier Zenmaity
  5375: Yata-Garasu
  12786: Zoodiac Broadbull
  12788: Zoodiac Drident
limited:
  7187: A Hero Lives
  7423: Armageddon Knight
  12108: Beatrice, Lady of the Eternal
  10463: Black Dragon Collapserpent
  13619: Called by the Grave
  4821: Card Destruction
  5576: Card of Demise
  6904: Chain Strike
  6845: Cyber Angel Benten
  4426: Cyber-Stein
  9822: Daigusto Emeral
  13979: Danger! Nessie!
  13981: Danger!? Jackalope?
  14070: Danger!? Tsuchinoko?
  7561: Dark Grepher
  6707: Dimensional Fissure
  12936: Dinomight Knight, the True Dracofighter
  13896: Dinowrestler Pankratops
  9350: Divine Wind of Mist Valley
  12169: Draco Face-Off
  12967: Dragonic Diagram
  7747: Emergency Teleport
  4027: Exodia the Forbidden One
  5788: Final Countdown
  5236: Foolish Burial
  8602: Gateway of the Six
  10001: Gem-Knight Master Diamond
  8709: Genex Ally Birdman
  6161: Gold Sarcophagus
  4678: Harpie's Feather Duster
  4960: Imperial Order
  8272: Infernity Archfiend
  8823: Infernity Launcher
  6901: Instant Fusion
  8824: Into the Void
  4026: Left Arm of the Forbidden One
  4024: Left Leg of the Forbidden One
  6682: Macro Cosmos
  6444: Magical Explosion
  12466: Magical Mid-Breaker Field
  13292: Metaverse
  4817: Mind Control
  12763: Miscellaneousaurus
  4842: Monster Reborn
  4597: Morphing Jar
  6042: Night Assailant
  9778: One Day of Peace
  8197: One for One
  11938: Performapal Skullcrobat Joker
  7384: Phantom Skyblaster
  12074: PSY-Framelord Omega
  4343: Raigeki
  5530: Reasoning
  13622: Red Reboot
  7557: Red-Eyes Darkness Metal Dragon
  5328: Reinforcement of the Army
  4025: Right Arm of the Forbidden One
  4023: Right Leg of the Forbidden One
  14244: Salamangreat Circle
  14240: Salamangreat Gazelle
  14248: Salamangreat Miragestallio
  4818: Scapegoat
  13616: Sekka's Light
  14442: Servant of Endymion
  12978: Set Rotation
  5740: Skill Drain
  13674: Sky Striker Mecha - Hornet Drones
  13679: Sky Striker Mecha Modules - Multirole
  13671: Sky Striker Mobilize - Engage!
  13814: Slash Draw
  12047: Speedroid Terrortop
  12689: SPYRAL Quik-Fix
  12827: SPYRAL Resort
  14721: Striker Dragon
  9554: T.G. Hyper Librarian
  10522: Tempest, Dragon Ruler of Storms
  5537: Terraforming
  13092: Trickstar Light Stage
  8732: Trishula, Dragon of the Ice Barrier
  12754: True King Lithosagym, the Disaster
  4895: Upstart Goblin
  5990: Wall of Revealing Light
  10458: White Dragon Wyverburster
  12794: Zoodiac Barrage
  12749: Zoodiac Ratpier
semi-limited:
  6949: Destiny HERO - Malicious
  12908: Double Iris Magician
