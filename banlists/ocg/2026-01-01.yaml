name: OCG list of 2026-01-01
effective: 2026-01-01
source: DawnbrandBots/yaml-yugi-limit-regulation
forbidden:
  10354: Abyss Dweller
  17606: Agido the Ancient Sentinel
  5195: Amazoness Archer
  14496: Apollousa, Bow of the Goddess
  11195: Artifact Scythe
  6885: Barrier Statue of the Stormwinds
  12108: Beatrice, Lady of the Eternal
  12412: Blackwing - Gofu the Vague Shadow
  5724: Butterfly Dagger - Elma
  4518: Cannon Soldier
  7435: Cannon Soldier MK-2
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
  6458: Divine Sword - Phoenix Blade
  8472: Djinn Releaser of Rituals
  11207: Elder Entity Norden
  10007: Evilswarm Ouroboros
  5371: Fiber Jar
  8318: Fishborg Blaster
  4910: Giant Trunade
  4812: Graceful Charity
  7386: Grinder Golem
  14130: Guardragon Agarpain
  14128: Guardragon Elpy
  12080: Hot Red Dragon Archfiend King Calamity
  4960: Imperial Order
  5605: Kaiser Colosseum
  17768: Kashtira Fenrir
  17605: Kelbek the Ancient Vanguard
  13597: Knightmare Mermaid
  5406: Last Turn
  4885: Last Will
  9821: Lavalval Chain
  8440: Level Eater
  6708: Life Equalizer
  15035: Linkross
  6444: Magical Explosion
  5657: Magical Scientist
  20585: Maliss <Q> Red Ransom
  5671: Mass Driver
  7714: Mind Master
  5433: Mirage of Nightmare
  19932: Moon of the Closed Heaven
  14314: Mystic Mine
  9860: 'Number 16: Shock Master'
  13163: 'Number 41: Bagooska the Terribly Tired Tapir'
  13824: 'Number 67: Pair-a-Dice Smasher'
  11296: 'Number 86: Heroic Champion - Rhongomyniad'
  11651: 'Number 95: Galaxy-Eyes Dark Matter Dragon'
  11932: 'Number S0: Utopic ZEXAL'
  10992: Obedience Schooled
  11518: Outer Entity Azathot
  4911: Painful Choice
  8159: Phoenixian Cluster Amaryllis
  4844: Pot of Greed
  14944: Predaplant Verte Anaconda
  4966: Premature Burial
  6078: Return from the Different Dimension
  5399: Royal Oppression
  5945: Sixth Sense
  5389: Smoke Grenade of the Thief
  11159: Soul Charge
  15034: Splash Mage
  17451: Spright Elf
  7601: Substitoad
  7652: Summon Limit
  11344: Superheavy Samurai Soulbreaker Armor
  17444: Tearlaments Kitkallos
  8085: Tempest Magician
  4907: The Forceful Sentry
  8733: The Tyrant Neptune
  5477: Toon Cannon Soldier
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
  7570: Allure of Darkness
  5008: Anti-Spell Fragrance
  9256: Blaze Fenix, the Burning Bombardment Bird
  12433: Block Dragon
  19027: Bonfire
  17066: Branded Fusion
  11840: Brilliant Fusion
  17764: Bystial Druiswurm
  17762: Bystial Magnamhut
  13619: Called by the Grave
  4821: Card Destruction
  14627: Crossout Designator
  19148: Diabellstar the Black Witch
  14740: Dimension Shifter
  21358: Dracotail Mululu
  4027: Exodia the Forbidden One
  20575: Ext Ryzeal
  20196: Fiendsmith Engraver
  20240: Fiendsmith's Tract
  5236: Foolish Burial
  8602: Gateway of the Six
  6161: Gold Sarcophagus
  7934: Gozen Match
  4678: Harpie's Feather Duster
  4891: Heavy Storm
  13507: Heavymetalfoes Electrumite
  7673: Herald of Orange Light
  11384: Herald of the Arc Light
  20574: Ice Ryzeal
  6901: Instant Fusion
  21377: K9-66a Jokul
  17769: Kashtira Unicorn
  17603: Keldo the Sacred Protector
  21361: Ketu Dracotail
  4026: Left Arm of the Forbidden One
  4024: Left Leg of the Forbidden One
  20584: Maliss <P> Dormouse
  21790: Marshmao☆Yummy
  17430: Mathmech Circular
  9455: Maxx "C"
  5539: Metamorphosis
  4842: Monster Reborn
  17604: Mudora the Sword Oracle
  10216: 'Number 40: Gimmick Puppet of Strings'
  9778: One Day of Peace
  8197: One for One
  20037: Phantom of Yubel
  15756: Pot of Prosperity
  12337: Pre-Preparation of Rites
  5846: Primal Seed
  17462: Primeval Planet Perlereino
  12070: PSY-Framegear Gamma
  12074: PSY-Framelord Omega
  13622: Red Reboot
  14952: Red-Eyes Dark Dragoon
  5328: Reinforcement of the Army
  4025: Right Arm of the Forbidden One
  4023: Right Leg of the Forbidden One
  5622: Rivalry of Warlords
  17381: Runick Fountain
  19188: S:P Little Knight
  19900: Sangen Summoning
  12978: Set Rotation
  20282: Seventh Tachyon
  5740: Skill Drain
  13674: Sky Striker Mecha - Hornet Drones
  19149: Snake-Eye Ash
  19467: Snake-Eyes Poplar
  17405: Spright Blue
  11529: Superheavy Samurai Soulpiercer
  20572: Sword Ryzeal
  9554: T.G. Hyper Librarian
  17416: Tearlaments Havnis
  18153: Tearlaments Kashtira
  17414: Tearlaments Merrli
  17417: Tearlaments Reinoheart
  17415: Tearlaments Scheiren
  19859: Tenpai Dragon Chundra
  5537: Terraforming
  12801: That Grass Looks Greener
  17765: The Bystial Lubellion
  13447: There Can Be Only One
  12642: Toadally Awesome
  13107: Trickstar Reincarnation
  18727: Vanquish Soul Razen
  19196: 'WANTED: Seeker of Sinful Spoils'
  21371: Yummy★Snatchy
  12749: Zoodiac Ratpier
semi-limited:
  12950: Ash Blossom & Joyous Spring
  20555: Dominus Impulse
  12800: Foolish Burial Goods
  21376: K9-17 Izuna
  14144: Pot of Extravagance
  19901: Sangen Kaimen
  4861: Solemn Judgment
  17457: Spright Starter
  7445: Super Polymerization
