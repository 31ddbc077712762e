name: TCG list of 2026-09-21
effective: 2026-09-21
source: DawnbrandBots/yaml-yugi-limit-regulation
forbidden:
  10354: Abyss Dweller
  17606: Agido the Ancient Sentinel
  14496: Apollousa, Bow of the Goddess
  8515: Appointer of the Red Lotus
  8283: Archlord Kristya
  14994: Archnemeses Protos
  13398: Artifact Mjollnir
  11195: Artifact Scythe
  10332: Bahamut Shark
  16386: Baronne de Fleur
  6886: Barrier Statue of the Drought
  6884: Barrier Statue of the Inferno
  6885: Barrier Statue of the Stormwinds
  6883: Barrier Statue of the Torrent
  12108: Beatrice, Lady of the Eternal
  12412: Blackwing - Gofu the Vague Shadow
  12433: Block Dragon
  14114: Borreload Savage Dragon
  17472: Branded Expulsion
  5724: Butterfly Dagger - Elma
  5123: Card of Safe Return
  15277: Chaos Ruler, the Chaotic Magical Dragon
  5127: Cold Wave
  4900: Confiscation
  13508: Crystron Halqifibrax
  13492: Curious, the Lightsworn Dominion
  20222: CXyz Gimmick Puppet Fanatix Machinix
  4426: Cyber-Stein
  6654: Dandylion
  4901: Delinquent Duo
  5906: Dimension Fusion
  14740: Dimension Shifter
  12668: Dimensional Barrier
  8472: Djinn Releaser of Rituals
  9957: Eclipse Wyvern
  10007: Evilswarm Ouroboros
  5371: Fiber Jar
  8318: Fishborg Blaster
  7405: Fossil Dyna Pachycephalo
  4910: Giant Trunade
  10695: Gimmick Puppet Nightmare
  4812: Graceful Charity
  7386: Grinder Golem
  14130: Guardragon Agarpain
  14128: Guardragon Elpy
  12900: Harpie's Feather Storm
  4891: Heavy Storm
  13507: Heavymetalfoes Electrumite
  11384: Herald of the Arc Light
  12080: Hot Red Dragon Archfiend King Calamity
  4960: Imperial Order
  13500: Isolde, Two Tales of the Noble Knights
  5247: Jowgen the Spiritualist
  21791: K9-04 Noroi
  5605: Kaiser Colosseum
  18191: Kashtira Arise-Heart
  17605: Kelbek the Ancient Vanguard
  22531: Kewl Tune Rotary
  10537: King of the Feral Imps
  13598: Knightmare Goblin
  13602: Knightmare Gryphon
  13597: Knightmare Mermaid
  5406: Last Turn
  4885: Last Will
  9821: Lavalval Chain
  8440: Level Eater
  18664: Link Decoder
  15035: Linkross
  5657: Magical Scientist
  20586: Maliss <Q> White Binder
  5671: Mass Driver
  9455: Maxx "C"
  14940: Mecha Phantom Beast Auroradon
  19932: Moon of the Closed Heaven
  14314: Mystic Mine
  8102: Naturia Rosewhip
  9860: 'Number 16: Shock Master'
  10480: 'Number 42: Galaxy Tomahawk'
  13824: 'Number 67: Pair-a-Dice Smasher'
  11296: 'Number 86: Heroic Champion - Rhongomyniad'
  13166: 'Number 89: Diablosis the Mind Hacker'
  11651: 'Number 95: Galaxy-Eyes Dark Matter Dragon'
  11932: 'Number S0: Utopic ZEXAL'
  19199: Original Sinful Spoils - Snake-Eye
  11518: Outer Entity Azathot
  4911: Painful Choice
  12258: Phantasmal Lord Ultimitl Bishbaalkin
  8159: Phoenixian Cluster Amaryllis
  4844: Pot of Greed
  15528: Prank-Kids Meow-Meow-Mu
  14944: Predaplant Verte Anaconda
  18511: Protectcode Talker
  12074: PSY-Framelord Omega
  13622: Red Reboot
  13764: Reprodocus
  6078: Return from the Different Dimension
  8809: Ronintoadin
  5399: Royal Oppression
  5916: Self-Destruct Button
  14935: Simorgh, Bird of Sovereignty
  5945: Sixth Sense
  5389: Smoke Grenade of the Thief
  11159: Soul Charge
  15034: Splash Mage
  17451: Spright Elf
  12825: SPYRAL Master Plan
  7652: Summon Limit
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
  9742: Wind-Up Hunter
  12786: Zoodiac Broadbull
limited:
  21385: '"A Case for K9"'
  21349: Ame no Habakiri no Mitsurugi
  5008: Anti-Spell Fragrance
  12906: Astrograph Sorcerer
  19027: Bonfire
  17066: Branded Fusion
  11840: Brilliant Fusion
  17764: Bystial Druiswurm
  17762: Bystial Magnamhut
  13619: Called by the Grave
  4821: Card Destruction
  5576: Card of Demise
  6904: Chain Strike
  15478: Chaos Space
  11851: Chicken Game
  14627: Crossout Designator
  21368: Cupsy★Yummy Way
  21365: Cupsy☆Yummy
  9822: Daigusto Emeral
  9350: Divine Wind of Mist Valley
  21358: Dracotail Mululu
  22117: Elfnote Tinia
  4027: Exodia the Forbidden One
  20575: Ext Ryzeal
  12441: Fairy Tail - Snow
  20214: Fiendsmith's Lacrima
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
  21377: K9-66a Jokul
  17603: Keldo the Sacred Protector
  21361: Ketu Dracotail
  4026: Left Arm of the Forbidden One
  4024: Left Leg of the Forbidden One
  13346: Linkuriboh
  6444: Magical Explosion
  12466: Magical Mid-Breaker Field
  20584: Maliss <P> Dormouse
  20582: Maliss <P> White Rabbit
  17430: Mathmech Circular
  12763: Miscellaneousaurus
  5980: Monster Gate
  4842: Monster Reborn
  17604: Mudora the Sword Oracle
  11408: Naturia Sacred Tree
  10216: 'Number 40: Gimmick Puppet of Strings'
  11015: 'Number C40: Gimmick Puppet of Dark Strings'
  10992: Obedience Schooled
  9778: One Day of Peace
  8197: One for One
  20037: Phantom of Yubel
  15756: Pot of Prosperity
  22565: Prohibited Power Patron Portal - Terminus
  12070: PSY-Framegear Gamma
  21827: Radiant Typhoon Chant
  21362: Rahu Dracotail
  5530: Reasoning
  5328: Reinforcement of the Army
  4025: Right Arm of the Forbidden One
  4023: Right Leg of the Forbidden One
  5622: Rivalry of Warlords
  20578: Ryzeal Detonator
  19901: Sangen Kaimen
  19900: Sangen Summoning
  13616: Sekka's Light
  12978: Set Rotation
  5740: Skill Drain
  13674: Sky Striker Mecha - Hornet Drones
  13814: Slash Draw
  4861: Solemn Judgment
  14721: Striker Dragon
  7601: Substitoad
  13554: Summon Sorceress
  15861: Sunavalon Dryas
  15866: Sunvine Healer
  16256: Synchro Overtake
  9554: T.G. Hyper Librarian
  17416: Tearlaments Havnis
  17414: Tearlaments Merrli
  17415: Tearlaments Scheiren
  19859: Tenpai Dragon Chundra
  5537: Terraforming
  12801: That Grass Looks Greener
  13447: There Can Be Only One
  15296: Triple Tactics Talent
  21433: Vanquish Soul Hollie Sue
  21371: Yummy★Snatchy
  12749: Zoodiac Ratpier
semi-limited:
  16541: Branded in High Spirits
  21359: Dracotail Arthalion
  21354: Dracotail Lukias
  9279: Droll & Lock Bird
  20574: Ice Ryzeal
  20588: Maliss in Underground
  18524: Purrely Sleepy Memory
  20572: Sword Ryzeal
