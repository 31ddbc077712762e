name: Genesys list of 2025-12-17
effective: 2025-12-17
source: DawnbrandBots/yaml-yugi-limit-regulation
points:
  100:
    10354: Abyss Dweller
    21349: Ame no Habakiri no Mitsurugi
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
    11011: Beelze of the Diabolic Dragons
    8347: Brain Research Lab
    4095: Catapult Turtle
    5127: Cold Wave
    4900: Confiscation
    13407: Contact "C"
    7633: Deck Lockdown
    4901: Delinquent Duo
    12668: Dimensional Barrier
    8472: Djinn Releaser of Rituals
    19718: Dragon Master Magia
    12177: Dragon's Bind
    9597: Evigishki Gustkraken
    10007: Evilswarm Ouroboros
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
    12844: Invoked Caliga
    5247: Jowgen the Spiritualist
    13868: Junk Speeder
    5605: Kaiser Colosseum
    13571: Knightmare Corruptor Iblee
    5406: Last Turn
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
    11932: 'Number S0: Utopic ZEXAL'
    19199: Original Sinful Spoils - Snake-Eye
    11518: Outer Entity Azathot
    9155: Powersink Stone
    4968: Prohibition
    12074: PSY-Framelord Omega
    14952: Red-Eyes Dark Dragoon
    5541: Reversal Quiz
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
  88:
    8823: Infernity Launcher
  87:
    5389: Smoke Grenade of the Thief
  86:
    9742: Wind-Up Hunter
  85:
    12441: Fairy Tail - Snow
    19034: 'Number 1: Infection Buzzking'
    13166: 'Number 89: Diablosis the Mind Hacker'
  81:
    10332: Bahamut Shark
  80:
    16386: Baronne de Fleur
    18825: Crimson Dragon
    13152: Gladiator Beast Tamer Editor
    9821: Lavalval Chain
    14566: 'Number 97: Draglubion'
    16471: 'Number 99: Utopia Dragonar'
    11369: Zaborg the Mega Monarch
  77:
    11994: D/D/D Duo-Dawn King Kali Yuga
  76:
    20037: Phantom of Yubel
  75:
    8176: Koa'ki Meiru Drago
    6444: Magical Explosion
    12763: Miscellaneousaurus
  70:
    6882: Barrier Statue of the Abyss
    6886: Barrier Statue of the Drought
    6887: Barrier Statue of the Heavens
    6884: Barrier Statue of the Inferno
    6885: Barrier Statue of the Stormwinds
    6883: Barrier Statue of the Torrent
    9256: Blaze Fenix, the Burning Bombardment Bird
    21415: Dodododo Warrior
    10695: Gimmick Puppet Nightmare
    11313: Masked HERO Dark Law
    13825: 'Number 75: Bamboozling Gossip Shadow'
    17105: Numbers Eveil
  68:
    11296: 'Number 86: Heroic Champion - Rhongomyniad'
  67:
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
    11257: El Shaddoll Winda
    12466: Magical Mid-Breaker Field
    8809: Ronintoadin
    7601: Substitoad
  55:
    17596: Morphtronic Telefon
  51:
    15558: Banquet of Millions
    7904: Black Garden
    6283: D.D. Dynamite
    8171: Earthbound Immortal Aslla piscu
    11566: Gem-Knight Lady Lapis Lazuli
    21441: Lunalight Liger Dancer
    21058: Mitsurugi Prayers
    21059: Mitsurugi Ritual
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
    10216: 'Number 40: Gimmick Puppet of Strings'
    11651: 'Number 95: Galaxy-Eyes Dark Matter Dragon'
    11015: 'Number C40: Gimmick Puppet of Dark Strings'
    11005: Pilgrim Reaper
    17462: Primeval Planet Perlereino
    5530: Reasoning
    13622: Red Reboot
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
    16751: Wandering Gryphon Rider
    12749: Zoodiac Ratpier
  40:
    10219: Atlantean Dragoons
    17066: Branded Fusion
    4821: Card Destruction
    5576: Card of Demise
    15478: Chaos Space
    6845: Cyber Angel Benten
    20531: Deception of the Sinful Spoils
    5906: Dimension Fusion
    4910: Giant Trunade
    4812: Graceful Charity
    17785: Lady Labrynth of the Silver Castle
    5533: Necrovalley
    10992: Obedience Schooled
    15756: Pot of Prosperity
    6078: Return from the Different Dimension
    22089: The Fallen & The Virtuous
  35:
    7747: Emergency Teleport
    10418: Fire Formation - Tenki
    8352: Fossil Dig
    5328: Reinforcement of the Army
  33:
    18498: Albion the Sanctifire Dragon
    19896: Ancient Gear Advance
    20401: Ancient Gear Statue
    20507: Azamina Mu Rcielago
    12433: Block Dragon
    19027: Bonfire
    17472: Branded Expulsion
    11840: Brilliant Fusion
    17762: Bystial Magnamhut
    5123: Card of Safe Return
    19883: Centur-Ion Auxila
    18792: Cornfield Coatl
    4913: Cyber Jar
    15047: Deep Sea Aria
    15083: Diviner of the Herald
    12967: Dragonic Diagram
    15635: Drytron Alpha Thuban
    16004: Drytron Mu Beta Fafnir
    9957: Eclipse Wyvern
    18845: EMERGENCY!
    18008: Expurrely Noir
    8318: Fishborg Blaster
    16498: Floowandereeze & Robina
    16865: Floowandereeze and the Advent of Adventure
    16544: Floowandereeze and the Magnificent Map
    5236: Foolish Burial
    12866: Frightfur Patchwork
    14304: Fusion Destiny
    14663: Gallant Granite
    16845: Guardian Chimera
    19153: Imsety, Glory of Horus
    19185: Infernal Flame Banshee
    12250: Interrupted Kaiju Slumber
    21377: K9-66a Jokul
    10537: King of the Feral Imps
    19200: King's Sarcophagus
    7568: Lonefire Blossom
    9874: M-X-Saber Invoker
    12938: Master Peace, the True Dracoslaying King
    21832: Megalith Anastasis
    20216: Mementomictlan Tecuhtlica - Creation King
    19368: Mementotlan Bone Party
    19878: Mementotlan Twin Dragon
    4597: Morphing Jar
    11762: Neptabyss, the Atlantean Prince
    15384: Numeron Network
    18017: Ohime the Manifested Mikanko
    10953: Onomatopaira
    18204: Pressured Planet Wraitsoth
    20534: Primite Lordly Lode
    13272: Quick Launch
    20481: Red-Eyes Black Fullmetal Dragon
    21196: Regenesis
    20279: Schwarzschild Infinity Dragon
    20180: Sengenjin Wakes from a Millennium
    12978: Set Rotation
    9339: Shien's Smoke Signal
    13714: Shooting Riser Dragon
    9713: Snoww, Unlight of Dark World
    14641: Starliege Seyfert
    12222: Super Quantal Mech King Great Magnus
    8469: Swap Frog
    16527: Swordsoul Grandmaster - Chixiao
    9554: T.G. Hyper Librarian
    5537: Terraforming
    7508: The Melody of Awakening Dragon
    21433: Vanquish Soul Hollie Sue
    19196: 'WANTED: Seeker of Sinful Spoils'
    20604: Wishes for Eyes of Blue
    21195: Witch of the White Forest
    12794: Zoodiac Barrage
  30:
    18149: Bystial Baldrake
    17764: Bystial Druiswurm
    21355: Dracotail Faimena
    5371: Fiber Jar
    21380: K9-17 "Ripper"
    17768: Kashtira Fenrir
    17769: Kashtira Unicorn
    15385: Numeron Calling
    4844: Pot of Greed
    17765: The Bystial Lubellion
  27:
    4426: Cyber-Stein
  25:
    7868: Charge of the Light Brigade
    20798: Crystron Inclusion
    20219: Diabell, Queen of the White Forest
    9279: Droll & Lock Bird
    20575: Ext Ryzeal
    19902: Nightmare Throne
    20198: Tenpai Dragon Genroku
    12586: Union Hangar
  22:
    20747: Elzette, Azamina of the White Forest
  21:
    12998: Cosmic Blazar Dragon
    9095: Glow-Up Bulb
    12080: Hot Red Dragon Archfiend King Calamity
    12544: 'Number 100: Numeron Dragon'
    11931: Stardust Sifr Divine Dragon
  20:
    21385: '"A Case for K9"'
    15105: Adamancipator Risen - Dragite
    20506: Azamina Ilia Silvia
    19522: Barrier of the Voiceless Voice
    18222: Big Welcome Labrynth
    17798: Blackwing - Boreastorm the Wicked Wind
    17763: Bystial Saronir
    13619: Called by the Grave
    18507: Chaos Angel
    14627: Crossout Designator
    11765: Cyber Dragon Infinity
    13081: D/D/D Wave High King Caesar
    12638: Denglong, First of the Yang Zing
    11373: Denko Sekka
    16524: Destiny HERO - Destroyer Phoenix Enforcer
    7096: Destiny HERO - Plasma
    19148: Diabellstar the Black Witch
    15524: Divine Arsenal AA-ZEUS - Sky Thunder
    20555: Dominus Impulse
    21359: Dracotail Arthalion
    18830: Evolzar Lars
    13710: F.A. Dawn Dragster
    19825: Fire King Courtier Ulcanix
    17449: Gigantic Spright
    19516: Goblin Biker Grand Entrance
    12078: Hot Red Dragon Archfiend Abyss
    20574: Ice Ryzeal
    13405: Inspector Boarder
    21376: K9-17 Izuna
    20213: Light and Darkness Dragonlord
    14876: Lightning Storm
    16394: Lyrilusc - Bird Call
    15286: Nadir Servant
    19870: Nightmare Apprentice
    12260: 'Number 38: Hope Harbinger Dragon Titanic Galaxy'
    14958: 'Number F0: Utopic Draco Future'
    12465: Pot of Desires
    14800: Primathmech Alembertian
    17154: Psychic End Punisher
    20578: Ryzeal Detonator
    20577: Ryzeal Duo Drive
    5594: Spell Canceller
    20572: Sword Ryzeal
    20212: The Unstoppable Exodia Incarnate
    17119: Therion "King" Regulus
    7397: Thunder King Rai-Oh
    12642: Toadally Awesome
    12026: Traptrix Rafflesia
    19886: Varudras, the Final Bringer of the End Times
    15515: Virtual World Kyubi - Shenshen
    17369: Welcome Labrynth
    12788: Zoodiac Drident
  16:
    16525: Masquerade the Blazing Dragon
  15:
    12950: Ash Blossom & Joyous Spring
    21454: Gagagaga Girl
    18189: Galaxy Photon Dragon
    19502: Goblin Biker Big Gabonga
    4678: Harpie's Feather Duster
    21791: K9-04 Noroi
    21361: Ketu Dracotail
    14906: Magicians' Souls
    17430: Mathmech Circular
    17041: N.As.H. Knight
    17448: P.U.N.K. JAM Dragon Drive
    12070: PSY-Framegear Gamma
    9918: Wind-Up Carrier Zenmaity
  13:
    9244: Blackwing - Zephyros the Elite
    11722: Chaofeng, Phantom of the Yang Zing
    13631: Infinite Impermanence
    11082: Phantom Fortress Enterblathnir
    7445: Super Polymerization
    18214: Triple Tactics Thrust
    8732: Trishula, Dragon of the Ice Barrier
  11:
    9778: One Day of Peace
    5494: Question
    19160: Vanquish Soul Jiaolong
    18727: Vanquish Soul Razen
  10:
    18504: Bystial Dis Pater
    4860: Change of Heart
    9154: Different Dimension Ground
    14740: Dimension Shifter
    13896: Dinowrestler Pankratops
    20257: Dominus Purge
    15027: Dragonmaid Sheou
    14968: El Shaddoll Apkallone
    13293: Evenly Matched
    16740: Exosister Mikailis
    16744: Exosister Pax
    21174: Filia Regis
    19398: Fire King High Avatar Kirin
    15299: Forbidden Droplet
    6161: Gold Sarcophagus
    10809: Grisaille Prison
    4891: Heavy Storm
    21382: K9-X "Werewolf"
    20944: Lady's Dragonmaid
    19404: Legendary Fire King Ponix
    20515: Legendary Lord Six Samurai - Shi En
    9332: Legendary Six Samurai - Shi En
    19864: Lightsworn Dragonling
    17070: Lubellion the Searing Dragon
    18022: Mikanko Water Arabesque
    17069: Mirrorjade the Iceblade Dragon
    20206: Mulcharmy Purulia
    8260: Naturia Barkion
    15380: 'Number 1: Numeron Gate Ekam'
    15381: 'Number 2: Numeron Gate Dve'
    15386: 'Number 3: Cicada King'
    15382: 'Number 3: Numeron Gate Trini'
    15383: 'Number 4: Numeron Gate Catvari'
    14564: 'Number 60: Dugares the Timeless'
    13826: 'Number 90: Galaxy-Eyes Photon Lord'
    15379: 'Number C1: Numeron Chaos Gate Sunya'
    14144: Pot of Extravagance
    12337: Pre-Preparation of Rites
    18003: Purrely
    18524: Purrely Sleepy Memory
    21827: Radiant Typhoon Chant
    18809: Rescue-ACE Preventer
    11493: Ritual Beast Tamer Elder
    4866: Royal Decree
    17373: Runick Tip
    15310: Shaddoll Schism
    21215: Songs of the Dominators
    19631: Spiritual Beast Tamer Lara
    17457: Spright Starter
    19184: Super Starslayer TY-PHON - Sky Crisis
    16539: Swordsoul Emergence
    19533: The Black Goat Laughs
    10600: Totem Bird
  7:
    10521: Blaster, Dragon Ruler of Infernos
    5432: Book of Moon
    11851: Chicken Game
    13979: Danger! Nessie!
    13981: Danger!? Jackalope?
    14070: Danger!? Tsuchinoko?
    21216: Dragon's Mind
    8933: Effect Veiler
    11878: Elder Entity N'tss
    10642: Flying "C"
    12800: Foolish Burial Goods
    20533: Goblin Biker Grand Breakout
    5637: Left Arm Offering
    14744: Mathmech Sigma
    20500: Mulcharmy Fuwalos
    12071: PSY-Framegear Delta
    12072: PSY-Framegear Epsilon
    18481: Purrelyly
    21779: Radiant Typhoon Eldam
    4343: Raigeki
    10519: Redox, Dragon Ruler of Boulders
    12364: Return of the Dragon Lords
    4861: Solemn Judgment
    12047: Speedroid Terrortop
    10522: Tempest, Dragon Ruler of Storms
    10520: Tidal, Dragon Ruler of Waterfalls
    19049: Transaction Rollback
    21489: Trap Holic
  6:
    14741: Nibiru, the Primal Being
  5:
    15994: Albion the Branded Dragon
    7570: Allure of Darkness
    7752: Book of Eclipse
    20759: Crystron Sulfador
    17986: Dark World Archives
    7002: Dark World Dealings
    21358: Dracotail Mululu
    15311: Dragonmaid Tidying
    8213: Forbidden Chalice
    13587: Ghost Belle & Haunted Mansion
    9712: Grapha, Dragon Lord of Dark World
    17988: Grapha, Dragon Overlord of Dark World
    20480: Heart of the Blue-Eyes
    21796: Ichiki Sayori-Hime
    19535: Iron Thunder
    21379: K9-ØØ Lupis
    16390: Lyrilusc - Beryl Canary
    5539: Metamorphosis
    4842: Monster Reborn
    21444: Nerva the Power Patron of Creation
    16728: Noh-P.U.N.K. Foxy Tune
    8492: Preparation of Rites
    11022: Rank-Up-Magic Argent Chaos Force
    12330: Rank-Up-Magic Skip Force
    12214: Rank-Up-Magic Soul Shave Force
    17992: Rescue-ACE Air Lifter
    17991: Rescue-ACE Impulse
    11829: Retaliating "C"
    4898: Snatch Steal
    11411: Solemn Scolding
    12187: Solemn Strike
    9008: Solemn Warning
    19376: Stand Up Centur-Ion!
    11292: Star Seraph Scepter
    11294: Star Seraph Sovereignty
    18009: Stray Purrely Street
    13459: Subterror Guru
    16491: Swordsoul Strategist Longyuan
    22090: The Dragon that Devours the Dogma
    9715: The Gates of Dark World
    21040: Treasures of the Kings
    17062: Tri-Brigade Mercourier
  3:
    16636: Astral Kuriboh
    17767: Blazing Cartesia, the Virtuous
    6502: Broww, Huntsman of Dark World
    13978: Danger! Bigfoot!
    13980: Danger! Chupacabra!
    14068: Danger! Dogman!
    14069: Danger! Mothman!
    14351: Danger! Ogopogo!
    14067: Danger! Thunderbird!
    4342: Dark Hole
    18034: Destructive Daruma Karma Cannon
    15239: Dogmatika Ecclesia, the Virtuous
    21364: Dracotail Flame
    20236: Dragon's Light and Darkness
    18432: Duality
    6784: Elemental HERO Stratos
    9352: Forbidden Lance
    15022: Ghost Mourner & Moonlit Chill
    11708: Ghost Ogre & Snow Rabbit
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
    10232: Planet Pathfinder
    4966: Premature Burial
    8528: Pseudo Space
    12627: Sauravis, the Ancient and Ascended
    14646: Tenyi Spirit - Ashuna
    9702: Tour Guide From the Underworld
    13965: Trap Trick
    4895: Upstart Goblin
    15489: Virtual World Mai-Hime - Lulu
  2:
    19372: Centur-Ion Primera
    13296: Ojama Duo
  1:
    18427: Assault Synchron
    17797: Black-Winged Assault Dragon
    21805: Bramble Rose Dragon
    5724: Butterfly Dagger - Elma
    19373: Centur-Ion Trudea
    5162: Creature Swap
    9822: Daigusto Emeral
    20190: Dark End Evaporation Dragon
    7620: Demise of the Land
    16873: Dinomorphia Domain
    17188: Dinomorphia Frenzy
    18539: Dinomorphia Intact
    13349: Eva
    9178: Evigishki Mind Augus
    9182: Gishki Aquamirror
    18211: Gishki Nekromirror
    16473: Hyper Rank-Up-Magic Utopiforce
    11620: Jet Synchron
    17603: Keldo the Sacred Protector
    18192: Laevatein, Generaider Boss of Shadows
    7624: Light Barrier
    20189: Light End Sublimation Dragon
    12955: Lyrilusc - Independent Nightingale
    5900: Manju of the Ten Thousand Hands
    7714: Mind Master
    17604: Mudora the Sword Oracle
    10323: 'Number 69: Heraldry Crest'
    15530: Phantom Knights' Rank-Up-Magic Force
    20713: QQ Enneagon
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
    11838: Red-Eyes Flare Metal Dragon
    19511: Rise Rank-Up-Magic Raidraptor's Force
    4916: Senju of the Thousand Hands
    13077: Supreme King Dragon Starving Venom
    12644: The Phantom Knights' Rank-Up-Magic Launch
    14309: World Legacy Monstrosity
