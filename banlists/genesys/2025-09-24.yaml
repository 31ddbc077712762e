name: Genesys list of 2025-09-24
effective: 2025-09-24
source: DawnbrandBots/yaml-yugi-limit-regulation
points:
  100:
    10354: Abyss Dweller
    12316: Amorphactor Pain, the Imagination Dracoverlord
    11108: And the Band Played On
    7035: Angel O7
    5008: Anti-Spell Fragrance
    7589: Arcana Force XXI - The World
    8283: Archlord Kristya
    14995: Archnemeses Eschatos
    14994: Archnemeses Protos
    11195: Artifact Scythe
    12108: Beatrice, Lady of the Eternal
    8347: Brain Research Lab
    4095: Catapult Turtle
    5127: Cold Wave
    4900: Confiscation
    13407: Contact "C"
    18825: Crimson Dragon
    7633: Deck Lockdown
    4901: Delinquent Duo
    12668: Dimensional Barrier
    8472: Djinn Releaser of Rituals
    19718: Dragon Master Magia
    12177: Dragon's Bind
    5788: Final Countdown
    7405: Fossil Dyna Pachycephalo
    8602: Gateway of the Six
    17036: Ghost Meets Girl - A Masterful Mayakashi Shiranui Saga
    7934: Gozen Match
    12900: Harpie's Feather Storm
    9139: Heat Wave
    8087: Ido the Supreme Magical Force
    4960: Imperial Order
    6901: Instant Fusion
    5247: Jowgen the Spiritualist
    13868: Junk Speeder
    5605: Kaiser Colosseum
    13571: Knightmare Corruptor Iblee
    4885: Last Will
    8440: Level Eater
    6708: Life Equalizer
    11750: Lose 1 Turn
    14366: Magician of Black Chaos MAX
    11063: Majesty's Fiend
    20235: Mansion of the Dreadful Dolls
    5671: Mass Driver
    10560: Mind Drain
    10807: Mistake
    10257: Moulinglacia the Elemental Lord
    14314: Mystic Mine
    8727: Naturia Exterio
    9860: 'Number 16: Shock Master'
    13163: 'Number 41: Bagooska the Terribly Tired Tapir'
    11076: 'Number 43: Manipulator of Souls'
    12548: 'Number 59: Crooked Cook'
    14566: 'Number 97: Draglubion'
    11932: 'Number S0: Utopic ZEXAL'
    19199: Original Sinful Spoils - Snake-Eye
    11518: Outer Entity Azathot
    9155: Powersink Stone
    4968: Prohibition
    12074: PSY-Framelord Omega
    14952: Red-Eyes Dark Dragoon
    5622: Rivalry of Warlords
    5658: Royal Magical Library
    5399: Royal Oppression
    16868: Sales Ban
    19900: Sangen Summoning
    7916: Secret Village of the Spellcasters
    5916: Self-Destruct Button
    6504: Sillva, Warlord of Dark World
    5740: Skill Drain
    10208: Soul Drain
    7652: Summon Limit
    7867: Telekinetic Charging Cell
    11725: Tellarknight Ptolemaeus
    4907: The Forceful Sentry
    4785: The Last Warrior from Another Planet
    8733: The Tyrant Neptune
    13447: There Can Be Only One
    12960: True King of All Calamities
    9369: Tyrant's Tirade
    11614: Ultimaya Tzolkin
    9153: Vanity's Emptiness
    6881: Vanity's Fiend
    6888: Vanity's Ruler
  97:
    18191: Kashtira Arise-Heart
  95:
    5657: Magical Scientist
    4911: Painful Choice
  94:
    5446: Trap Dustshoot
  93:
    15296: Triple Tactics Talent
  91:
    17149: Dinomorphia Rexterm
    11207: Elder Entity Norden
    7988: Give and Take
    8197: One for One
  90:
    12844: Invoked Caliga
  88:
    8823: Infernity Launcher
  87:
    5389: Smoke Grenade of the Thief
  85:
    16386: Baronne de Fleur
    12441: Fairy Tail - Snow
    19034: 'Number 1: Infection Buzzking'
    13166: 'Number 89: Diablosis the Mind Hacker'
  81:
    10332: Bahamut Shark
  80:
    9821: Lavalval Chain
    11369: Zaborg the Mega Monarch
  77:
    11994: D/D/D Duo-Dawn King Kali Yuga
  75:
    8176: Koa'ki Meiru Drago
    5406: Last Turn
    6444: Magical Explosion
    12763: Miscellaneousaurus
    9742: Wind-Up Hunter
  70:
    9256: Blaze Fenix, the Burning Bombardment Bird
    10695: Gimmick Puppet Nightmare
    11313: Masked HERO Dark Law
    13825: 'Number 75: Bamboozling Gossip Shadow'
    17105: Numbers Eveil
  67:
    10007: Evilswarm Ouroboros
    13824: 'Number 67: Pair-a-Dice Smasher'
    13923: Thunder Dragon Colossus
  66:
    17065: Branded Lost
    10001: Gem-Knight Master Diamond
    12786: Zoodiac Broadbull
  65:
    5945: Sixth Sense
  61:
    9283: Psi-Blocker
  60:
    6882: Barrier Statue of the Abyss
    6886: Barrier Statue of the Drought
    6887: Barrier Statue of the Heavens
    6884: Barrier Statue of the Inferno
    6885: Barrier Statue of the Stormwinds
    6883: Barrier Statue of the Torrent
    11257: El Shaddoll Winda
    12466: Magical Mid-Breaker Field
    21058: Mitsurugi Prayers
    21059: Mitsurugi Ritual
    8809: Ronintoadin
    7601: Substitoad
  55:
    17596: Morphtronic Telefon
  50:
    17606: Agido the Ancient Sentinel
    8515: Appointer of the Red Lotus
    6904: Chain Strike
    15277: Chaos Ruler, the Chaotic Magical Dragon
    11761: Domain of the True Monarchs
    11384: Herald of the Arc Light
    17605: Kelbek the Ancient Vanguard
    9455: Maxx "C"
    5980: Monster Gate
    7969: Naturia Beast
    19902: Nightmare Throne
    10216: 'Number 40: Gimmick Puppet of Strings'
    11651: 'Number 95: Galaxy-Eyes Dark Matter Dragon'
    11015: 'Number C40: Gimmick Puppet of Dark Strings'
    20037: Phantom of Yubel
    11005: Pilgrim Reaper
    17462: Primeval Planet Perlereino
    5530: Reasoning
    13622: Red Reboot
    6078: Return from the Different Dimension
    19901: Sangen Kaimen
    11159: Soul Charge
    17416: Tearlaments Havnis
    17444: Tearlaments Kitkallos
    17414: Tearlaments Merrli
    17417: Tearlaments Reinoheart
    17415: Tearlaments Scheiren
    19859: Tenpai Dragon Chundra
    12801: That Grass Looks Greener
    11105: The Monarchs Erupt
    16850: The Zombie Vampire
    12749: Zoodiac Ratpier
  45:
    5906: Dimension Fusion
  40:
    10219: Atlantean Dragoons
    4821: Card Destruction
    5576: Card of Demise
    5123: Card of Safe Return
    15478: Chaos Space
    6845: Cyber Angel Benten
    7747: Emergency Teleport
    10418: Fire Formation - Tenki
    8352: Fossil Dig
    4910: Giant Trunade
    4812: Graceful Charity
    14876: Lightning Storm
    5533: Necrovalley
    10992: Obedience Schooled
    15756: Pot of Prosperity
    5328: Reinforcement of the Army
  33:
    18498: Albion the Sanctifire Dragon
    19896: Ancient Gear Advance
    20401: Ancient Gear Statue
    20507: Azamina Mu Rcielago
    19522: Barrier of the Voiceless Voice
    18222: Big Welcome Labrynth
    12433: Block Dragon
    19027: Bonfire
    17472: Branded Expulsion
    17066: Branded Fusion
    11840: Brilliant Fusion
    17762: Bystial Magnamhut
    19883: Centur-Ion Auxila
    7868: Charge of the Light Brigade
    18792: Cornfield Coatl
    20798: Crystron Inclusion
    4913: Cyber Jar
    20531: Deception of the Sinful Spoils
    15047: Deep Sea Aria
    12638: Denglong, First of the Yang Zing
    15083: Diviner of the Herald
    12967: Dragonic Diagram
    15635: Drytron Alpha Thuban
    16004: Drytron Mu Beta Fafnir
    9957: Eclipse Wyvern
    18845: EMERGENCY!
    8318: Fishborg Blaster
    16498: Floowandereeze & Robina
    16865: Floowandereeze and the Advent of Adventure
    16544: Floowandereeze and the Magnificent Map
    5236: Foolish Burial
    12866: Frightfur Patchwork
    14304: Fusion Destiny
    14663: Gallant Granite
    7460: Gladiator Proving Ground
    19516: Goblin Biker Grand Entrance
    16845: Guardian Chimera
    19153: Imsety, Glory of Horus
    20526: Incoming Machine!
    19185: Infernal Flame Banshee
    12250: Interrupted Kaiju Slumber
    10537: King of the Feral Imps
    19200: King's Sarcophagus
    17785: Lady Labrynth of the Silver Castle
    7568: Lonefire Blossom
    17070: Lubellion the Searing Dragon
    9874: M-X-Saber Invoker
    12938: Master Peace, the True Dracoslaying King
    20216: Mementomictlan Tecuhtlica - Creation King
    19368: Mementotlan Bone Party
    19878: Mementotlan Twin Dragon
    17069: Mirrorjade the Iceblade Dragon
    4597: Morphing Jar
    15286: Nadir Servant
    11762: Neptabyss, the Atlantean Prince
    19870: Nightmare Apprentice
    15384: Numeron Network
    18017: Ohime the Manifested Mikanko
    10953: Onomatopaira
    18204: Pressured Planet Wraitsoth
    20534: Primite Lordly Lode
    13272: Quick Launch
    21196: Regenesis
    20279: Schwarzschild Infinity Dragon
    20180: Sengenjin Wakes from a Millennium
    12978: Set Rotation
    9339: Shien's Smoke Signal
    13714: Shooting Riser Dragon
    9713: Snoww, Unlight of Dark World
    14641: Starliege Seyfert
    8469: Swap Frog
    16539: Swordsoul Emergence
    16527: Swordsoul Grandmaster - Chixiao
    9554: T.G. Hyper Librarian
    14646: Tenyi Spirit - Ashuna
    5537: Terraforming
    12687: The Hidden City
    7508: The Melody of Awakening Dragon
    12586: Union Hangar
    19196: 'WANTED: Seeker of Sinful Spoils'
    17369: Welcome Labrynth
    9918: Wind-Up Carrier Zenmaity
    20604: Wishes for Eyes of Blue
    21195: Witch of the White Forest
    12794: Zoodiac Barrage
  31:
    11296: 'Number 86: Heroic Champion - Rhongomyniad'
  30:
    18149: Bystial Baldrake
    17764: Bystial Druiswurm
    20555: Dominus Impulse
    5371: Fiber Jar
    4678: Harpie's Feather Duster
    17768: Kashtira Fenrir
    17769: Kashtira Unicorn
    15385: Numeron Calling
    4844: Pot of Greed
    17765: The Bystial Lubellion
  27:
    4426: Cyber-Stein
  25:
    20219: Diabell, Queen of the White Forest
    20575: Ext Ryzeal
    4966: Premature Burial
    20198: Tenpai Dragon Genroku
  22:
    20747: Elzette, Azamina of the White Forest
  21:
    9095: Glow-Up Bulb
  20:
    15105: Adamancipator Risen - Dragite
    20506: Azamina Ilia Silvia
    17798: Blackwing - Boreastorm the Wicked Wind
    17763: Bystial Saronir
    13619: Called by the Grave
    18507: Chaos Angel
    11765: Cyber Dragon Infinity
    13081: D/D/D Wave High King Caesar
    11373: Denko Sekka
    16524: Destiny HERO - Destroyer Phoenix Enforcer
    7096: Destiny HERO - Plasma
    19148: Diabellstar the Black Witch
    15524: Divine Arsenal AA-ZEUS - Sky Thunder
    21359: Dracotail Arthalion
    21355: Dracotail Faimena
    15027: Dragonmaid Sheou
    13710: F.A. Dawn Dragster
    19825: Fire King Courtier Ulcanix
    17449: Gigantic Spright
    7617: Gladiator Beast Gyzarus
    13152: Gladiator Beast Tamer Editor
    4891: Heavy Storm
    20574: Ice Ryzeal
    13405: Inspector Boarder
    21380: K9-17 "Ripper"
    21376: K9-17 Izuna
    20944: Lady's Dragonmaid
    20213: Light and Darkness Dragonlord
    16394: Lyrilusc - Bird Call
    17795: Meizen the Battle Ninja
    12260: 'Number 38: Hope Harbinger Dragon Titanic Galaxy'
    14958: 'Number F0: Utopic Draco Future'
    12465: Pot of Desires
    17154: Psychic End Punisher
    20578: Ryzeal Detonator
    20577: Ryzeal Duo Drive
    5594: Spell Canceller
    17457: Spright Starter
    20572: Sword Ryzeal
    20212: The Unstoppable Exodia Incarnate
    7397: Thunder King Rai-Oh
    12642: Toadally Awesome
    19886: Varudras, the Final Bringer of the End Times
    15515: Virtual World Kyubi - Shenshen
    16751: Wandering Gryphon Rider
    18181: Yaguramaru the Armor Ninja
    12788: Zoodiac Drident
  15:
    12950: Ash Blossom & Joyous Spring
    14685: Gladiator Rejection
    4842: Monster Reborn
    12070: PSY-Framegear Gamma
    18003: Purrely
    18524: Purrely Sleepy Memory
  13:
    9244: Blackwing - Zephyros the Elite
    11722: Chaofeng, Phantom of the Yang Zing
    13631: Infinite Impermanence
    21377: K9-66a Jokul
    18214: Triple Tactics Thrust
  11:
    9778: One Day of Peace
  10:
    9341: Asceticism of the Six Samurai
    18504: Bystial Dis Pater
    4860: Change of Heart
    13912: Chaos Dragon Levianeer
    14627: Crossout Designator
    9154: Different Dimension Ground
    14740: Dimension Shifter
    13896: Dinowrestler Pankratops
    20257: Dominus Purge
    21845: Dominus Spiral
    15311: Dragonmaid Tidying
    18432: Duality
    14968: El Shaddoll Apkallone
    13293: Evenly Matched
    19398: Fire King High Avatar Kirin
    15299: Forbidden Droplet
    6161: Gold Sarcophagus
    21791: K9-04 Noroi
    21361: Ketu Dracotail
    19404: Legendary Fire King Ponix
    20515: Legendary Lord Six Samurai - Shi En
    9332: Legendary Six Samurai - Shi En
    19864: Lightsworn Dragonling
    5539: Metamorphosis
    18022: Mikanko Water Arabesque
    5433: Mirage of Nightmare
    20206: Mulcharmy Purulia
    8260: Naturia Barkion
    14741: Nibiru, the Primal Being
    15380: 'Number 1: Numeron Gate Ekam'
    15381: 'Number 2: Numeron Gate Dve'
    15382: 'Number 3: Numeron Gate Trini'
    15383: 'Number 4: Numeron Gate Catvari'
    14564: 'Number 60: Dugares the Timeless'
    13826: 'Number 90: Galaxy-Eyes Photon Lord'
    15379: 'Number C1: Numeron Chaos Gate Sunya'
    12337: Pre-Preparation of Rites
    18481: Purrelyly
    17992: Rescue-ACE Air Lifter
    18809: Rescue-ACE Preventer
    11493: Ritual Beast Tamer Elder
    4866: Royal Decree
    15310: Shaddoll Schism
    9528: Shien's Dojo
    21215: Songs of the Dominators
    19631: Spiritual Beast Tamer Lara
    7445: Super Polymerization
    19184: Super Starslayer TY-PHON - Sky Crisis
    19533: The Black Goat Laughs
    12026: Traptrix Rafflesia
    21433: Vanquish Soul Hollie Sue
  7:
    10521: Blaster, Dragon Ruler of Infernos
    5432: Book of Moon
    11851: Chicken Game
    13979: Danger! Nessie!
    13981: Danger!? Jackalope?
    14070: Danger!? Tsuchinoko?
    20236: Dragon's Light and Darkness
    8933: Effect Veiler
    11878: Elder Entity N'tss
    15022: Ghost Mourner & Moonlit Chill
    5637: Left Arm Offering
    14744: Mathmech Sigma
    20500: Mulcharmy Fuwalos
    12071: PSY-Framegear Delta
    12072: PSY-Framegear Epsilon
    4343: Raigeki
    10519: Redox, Dragon Ruler of Boulders
    12364: Return of the Dragon Lords
    4898: Snatch Steal
    4861: Solemn Judgment
    10522: Tempest, Dragon Ruler of Storms
    10520: Tidal, Dragon Ruler of Waterfalls
    19049: Transaction Rollback
    21489: Trap Holic
  5:
    7570: Allure of Darkness
    18427: Assault Synchron
    7752: Book of Eclipse
    19372: Centur-Ion Primera
    12608: Crystron Smiger
    12609: Crystron Thystvern
    20190: Dark End Evaporation Dragon
    17986: Dark World Archives
    7002: Dark World Dealings
    18034: Destructive Daruma Karma Cannon
    21358: Dracotail Mululu
    9279: Droll & Lock Bird
    8213: Forbidden Chalice
    13587: Ghost Belle & Haunted Mansion
    11708: Ghost Ogre & Snow Rabbit
    9712: Grapha, Dragon Lord of Dark World
    17988: Grapha, Dragon Overlord of Dark World
    20480: Heart of the Blue-Eyes
    21379: K9-ØØ Lupis
    20189: Light End Sublimation Dragon
    16390: Lyrilusc - Beryl Canary
    8492: Preparation of Rites
    11531: Raidraptor - Vanishing Lanius
    11022: Rank-Up-Magic Argent Chaos Force
    12330: Rank-Up-Magic Skip Force
    12214: Rank-Up-Magic Soul Shave Force
    16748: Rite of Aramesir
    12627: Sauravis, the Ancient and Ascended
    19149: Snake-Eye Ash
    19467: Snake-Eyes Poplar
    12187: Solemn Strike
    9008: Solemn Warning
    19376: Stand Up Centur-Ion!
    11292: Star Seraph Scepter
    11294: Star Seraph Sovereignty
    18009: Stray Purrely Street
    13459: Subterror Guru
    16491: Swordsoul Strategist Longyuan
    9715: The Gates of Dark World
    16749: Water Enchantress of the Temple
  3:
    16636: Astral Kuriboh
    17767: Blazing Cartesia, the Virtuous
    19373: Centur-Ion Trudea
    20759: Crystron Sulfador
    13978: Danger! Bigfoot!
    13980: Danger! Chupacabra!
    14068: Danger! Dogman!
    14069: Danger! Mothman!
    14351: Danger! Ogopogo!
    14067: Danger! Thunderbird!
    4342: Dark Hole
    15239: Dogmatika Ecclesia, the Virtuous
    6784: Elemental HERO Stratos
    12800: Foolish Burial Goods
    9352: Forbidden Lance
    14275: Ghost Sister & Spooky Dogwood
    18474: Guiding Quem, the Virtuous
    16493: Incredible Ecclesia, the Virtuous
    8824: Into the Void
    20191: Knight Armed Dragon, the Armored Knight Dragon
    8175: Koa'ki Meiru Guardian
    11553: Koa'ki Meiru Overload
    8804: Koa'ki Meiru Sandman
    9284: Koa'ki Meiru Wall
    13292: Metaverse
    20232: Millennium Ankh
    20764: Mulcharmy Meowls
    20062: Multi-Universe
    5738: Ojama Trio
    8528: Pseudo Space
    12047: Speedroid Terrortop
    16489: Swordsoul of Mo Ye
    9702: Tour Guide From the Underworld
    8732: Trishula, Dragon of the Ice Barrier
    15489: Virtual World Mai-Hime - Lulu
  2:
    13296: Ojama Duo
    10232: Planet Pathfinder
  1:
    5724: Butterfly Dagger - Elma
    12998: Cosmic Blazar Dragon
    5162: Creature Swap
    9822: Daigusto Emeral
    7620: Demise of the Land
    18539: Dinomorphia Intact
    13349: Eva
    19860: Gruesome Grave Squirmer
    12080: Hot Red Dragon Archfiend King Calamity
    16473: Hyper Rank-Up-Magic Utopiforce
    11620: Jet Synchron
    17603: Keldo the Sacred Protector
    7624: Light Barrier
    12955: Lyrilusc - Independent Nightingale
    7714: Mind Master
    17604: Mudora the Sword Oracle
    12544: 'Number 100: Numeron Dragon'
    15530: Phantom Knights' Rank-Up-Magic Force
    11169: Ra's Disciple
    11087: Rank-Up-Magic - The Seventh One
    11188: Rank-Up-Magic Admiration of the Thousands
    10945: Rank-Up-Magic Astral Force
    10541: Rank-Up-Magic Barian's Force
    12791: Rank-Up-Magic Cipher Ascension
    12213: Rank-Up-Magic Doom Double Force
    10570: Rank-Up-Magic Limited Barian's Force
    20412: Rank-Up-Magic Magical Force
    10662: Rank-Up-Magic Numeron Force
    11186: Rank-Up-Magic Quick Chaos
    11998: Rank-Up-Magic Raid Force
    11841: Rank-Up-Magic Raptor's Force
    11732: Rank-Up-Magic Revolution Force
    16011: Rank-Up-Magic Zexal Force
    19511: Rise Rank-Up-Magic Raidraptor's Force
    11931: Stardust Sifr Divine Dragon
    13077: Supreme King Dragon Starving Venom
    12644: The Phantom Knights' Rank-Up-Magic Launch
