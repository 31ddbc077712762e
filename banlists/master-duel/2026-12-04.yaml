name: Master Duel list of 2026-12-04
effective: 2026-12-04
source: DawnbrandBots/yaml-yugi-limit-regulation
forbidden:
  10354: Abyss Dweller
  17606: Agido the Ancient Sentinel
  5195: Amazoness Archer
  5008: Anti-Spell Fragrance
  14496: Apollousa, Bow of the Goddess
  8515: Appointer of the Red Lotus
  8283: Archlord Kristya
  13398: Artifact Mjollnir
  11195: Artifact Scythe
  6886: Barrier Statue of the Drought
  6885: Barrier Statue of the Stormwinds
  12108: Beatrice, Lady of the Eternal
  12412: Blackwing - Gofu the Vague Shadow
  17472: Branded Expulsion
  5724: Butterfly Dagger - Elma
  13619: Called by the Grave
  4518: Cannon Soldier
  7435: Cannon Soldier MK-2
  5576: Card of Demise
  5123: Card of Safe Return
  4095: Catapult Turtle
  15277: Chaos Ruler, the Chaotic Magical Dragon
  5127: Cold Wave
  4900: Confiscation
  13508: Crystron Halqifibrax
  4426: Cyber-Stein
  6654: Dandylion
  4901: Delinquent Duo
  5906: Dimension Fusion
  14740: Dimension Shifter
  6458: Divine Sword - Phoenix Blade
  8472: Djinn Releaser of Rituals
  21789: Dracotail Phryxul
  10007: Evilswarm Ouroboros
  5371: Fiber Jar
  8318: Fishborg Blaster
  7405: Fossil Dyna Pachycephalo
  4910: Giant Trunade
  10695: Gimmick Puppet Nightmare
  14708: Go! - D/D/D Divine Zero King Rage
  4812: Graceful Charity
  7386: Grinder Golem
  14130: Guardragon Agarpain
  14128: Guardragon Elpy
  12900: Harpie's Feather Storm
  12080: Hot Red Dragon Archfiend King Calamity
  8087: Ido the Supreme Magical Force
  4960: Imperial Order
  5247: Jowgen the Spiritualist
  5605: Kaiser Colosseum
  17605: Kelbek the Ancient Vanguard
  13571: Knightmare Corruptor Iblee
  5406: Last Turn
  4885: Last Will
  9821: Lavalval Chain
  8440: Level Eater
  6708: Life Equalizer
  15035: Linkross
  12955: Lyrilusc - Independent Nightingale
  6444: Magical Explosion
  5657: Magical Scientist
  20585: Maliss <Q> Red Ransom
  5671: Mass Driver
  5433: Mirage of Nightmare
  14314: Mystic Mine
  8102: Naturia Rosewhip
  9860: 'Number 16: Shock Master'
  13163: 'Number 41: Bagooska the Terribly Tired Tapir'
  13824: 'Number 67: Pair-a-Dice Smasher'
  11296: 'Number 86: Heroic Champion - Rhongomyniad'
  13166: 'Number 89: Diablosis the Mind Hacker'
  11651: 'Number 95: Galaxy-Eyes Dark Matter Dragon'
  11932: 'Number S0: Utopic ZEXAL'
  11518: Outer Entity Azathot
  4911: Painful Choice
  13130: Performapal Five-Rainbow Magician
  12258: Phantasmal Lord Ultimitl Bishbaalkin
  8159: Phoenixian Cluster Amaryllis
  4844: Pot of Greed
  15756: Pot of Prosperity
  17462: Primeval Planet Perlereino
  6027: Protector of the Sanctuary
  12074: PSY-Framelord Omega
  6078: Return from the Different Dimension
  5399: Royal Oppression
  20580: Ryzeal Cross
  7916: Secret Village of the Spellcasters
  21448: Secreterion Dragon
  5916: Self-Destruct Button
  12978: Set Rotation
  5945: Sixth Sense
  5389: Smoke Grenade of the Thief
  11159: Soul Charge
  5594: Spell Canceller
  7601: Substitoad
  7652: Summon Limit
  11344: Superheavy Samurai Soulbreaker Armor
  16256: Synchro Overtake
  17414: Tearlaments Merrli
  8085: Tempest Magician
  5537: Terraforming
  4907: The Forceful Sentry
  8733: The Tyrant Neptune
  12642: Toadally Awesome
  5477: Toon Cannon Soldier
  13836: Topologic Gumblar Dragon
  5446: Trap Dustshoot
  12960: True King of All Calamities
  4851: Ultimate Offering
  14932: Union Carrier
  9153: Vanity's Emptiness
  9742: Wind-Up Hunter
limited:
  7570: Allure of Darkness
  13252: Amano-Iwato
  9256: Blaze Fenix, the Burning Bombardment Bird
  19027: Bonfire
  17066: Branded Fusion
  17762: Bystial Magnamhut
  4821: Card Destruction
  14627: Crossout Designator
  21365: Cupsy☆Yummy
  21354: Dracotail Lukias
  22119: Elfnote Power Patron
  22117: Elfnote Tinia
  4027: Exodia the Forbidden One
  20575: Ext Ryzeal
  12441: Fairy Tail - Snow
  22127: Fallen of the White Dragon
  16544: Floowandereeze and the Magnificent Map
  5236: Foolish Burial
  12800: Foolish Burial Goods
  6161: Gold Sarcophagus
  7934: Gozen Match
  4678: Harpie's Feather Duster
  4891: Heavy Storm
  7673: Herald of Orange Light
  11384: Herald of the Arc Light
  13405: Inspector Boarder
  6901: Instant Fusion
  17603: Keldo the Sacred Protector
  21361: Ketu Dracotail
  21956: Kewl Tune Cue
  21953: Kewl Tune Mix
  21955: Kewl Tune Reco
  22531: Kewl Tune Rotary
  4026: Left Arm of the Forbidden One
  4024: Left Leg of the Forbidden One
  20583: Maliss <P> Chessy Cat
  20584: Maliss <P> Dormouse
  20582: Maliss <P> White Rabbit
  20588: Maliss in Underground
  9455: Maxx "C"
  21058: Mitsurugi Prayers
  4842: Monster Reborn
  17604: Mudora the Sword Oracle
  10992: Obedience Schooled
  9778: One Day of Peace
  8197: One for One
  8993: Pot of Duality
  14144: Pot of Extravagance
  14944: Predaplant Verte Anaconda
  4966: Premature Burial
  18204: Pressured Planet Wraitsoth
  12070: PSY-Framegear Gamma
  21829: Radiant Typhoon Vision
  21362: Rahu Dracotail
  5328: Reinforcement of the Army
  4025: Right Arm of the Forbidden One
  4023: Right Leg of the Forbidden One
  5622: Rivalry of Warlords
  17375: Runick Destruction
  17381: Runick Fountain
  19901: Sangen Kaimen
  19900: Sangen Summoning
  5740: Skill Drain
  13674: Sky Striker Mecha - Hornet Drones
  19149: Snake-Eye Ash
  4861: Solemn Judgment
  12187: Solemn Strike
  9008: Solemn Warning
  18734: Stake your Soul!
  11529: Superheavy Samurai Soulpiercer
  20572: Sword Ryzeal
  18442: Synchro Zone
  18153: Tearlaments Kashtira
  17444: Tearlaments Kitkallos
  17474: Tearlaments Sulliek
  19859: Tenpai Dragon Chundra
  12801: That Grass Looks Greener
  13447: There Can Be Only One
  19196: 'WANTED: Seeker of Sinful Spoils'
  12786: Zoodiac Broadbull
semi-limited:
  21349: Ame no Habakiri no Mitsurugi
  6283: D.D. Dynamite
  21358: Dracotail Mululu
  9279: Droll & Lock Bird
  20196: Fiendsmith Engraver
  21377: K9-66a Jokul
  17769: Kashtira Unicorn
  21961: Kewl Tune Synchro
  21790: Marshmao☆Yummy
  6075: Necroface
  21827: Radiant Typhoon Chant
  21779: Radiant Typhoon Eldam
  13622: Red Reboot
  17376: Runick Freezing Curses
  17377: Runick Slumber
  17373: Runick Tip
  7445: Super Polymerization
  17415: Tearlaments Scheiren
  22089: The Fallen & The Virtuous
  18727: Vanquish Soul Razen
  12749: Zoodiac Ratpier
