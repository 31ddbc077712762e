name: Genesys list of 2026-09-20
effective: 2026-09-20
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
    20222: CXyz Gimmick Puppet Fanatix Machinix
    6530: Dark Eradicator Warlock
    7633: Deck Lockdown
    4901: Delinquent Duo
    12668: Dimensional Barrier
    8472: Djinn Releaser of Rituals
    19718: Dragon Master Magia
    12177: Dragon's Bind
    11257: El Shaddoll Winda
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
    11296: 'Number 86: Heroic Champion - Rhongomyniad'
    11932: 'Number S0: Utopic ZEXAL'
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
    11369: Zaborg the Mega Monarch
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
  88:
    8823: Infernity Launcher
    20037: Phantom of Yubel
  87:
    5389: Smoke Grenade of the Thief
  86:
    9742: Wind-Up Hunter
  85:
    19034: 'Number 1: Infection Buzzking'
    13166: 'Number 89: Diablosis the Mind Hacker'
  81:
    10332: Bahamut Shark
  80:
    16386: Baronne de Fleur
    18825: Crimson Dragon
    13152: Gladiator Beast Tamer Editor
    9821: Lavalval Chain
    14220: 'Number 39: Utopia Double'
    14566: 'Number 97: Draglubion'
    16471: 'Number 99: Utopia Dragonar'
    15519: Raider's Knight
  77:
    11994: D/D/D Duo-Dawn King Kali Yuga
  75:
    8176: Koa'ki Meiru Drago
    6444: Magical Explosion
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
    22550: Kewl Tune Crackle
    11313: Masked HERO Dark Law
    13825: 'Number 75: Bamboozling Gossip Shadow'
    17105: Numbers Eveil
  67:
    12763: Miscellaneousaurus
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
    22533: Fydraulis Harmonia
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
    6845: Cyber Angel Benten
    20531: Deception of the Sinful Spoils
    5906: Dimension Fusion
    22523: Elfnote Regina
    4910: Giant Trunade
    4812: Graceful Charity
    22551: Kewl Tune B2B
    22531: Kewl Tune Rotary
    17785: Lady Labrynth of the Silver Castle
    23014: Mind Shuffle
    10992: Obedience Schooled
    15756: Pot of Prosperity
    22089: The Fallen & The Virtuous
  33:
    18498: Albion the Sanctifire Dragon
    19896: Ancient Gear Advance
    20401: Ancient Gear Statue
    20507: Azamina Mu Rcielago
    12433: Block Dragon
    17472: Branded Expulsion
    11840: Brilliant Fusion
    17762: Bystial Magnamhut
    5123: Card of Safe Return
    19883: Centur-Ion Auxila
    18792: Cornfield Coatl
    4913: Cyber Jar
    15083: Diviner of the Herald
    15635: Drytron Alpha Thuban
    16004: Drytron Mu Beta Fafnir
    9957: Eclipse Wyvern
    18845: EMERGENCY!
    18008: Expurrely Noir
    8318: Fishborg Blaster
    16498: Floowandereeze & Robina
    16865: Floowandereeze and the Advent of Adventure
    16544: Floowandereeze and the Magnificent Map
    12866: Frightfur Patchwork
    14304: Fusion Destiny
    14663: Gallant Granite
    19153: Imsety, Glory of Horus
    19185: Infernal Flame Banshee
    21377: K9-66a Jokul
    10537: King of the Feral Imps
    19200: King's Sarcophagus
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
    20481: Red-Eyes Black Fullmetal Dragon
    20279: Schwarzschild Infinity Dragon
    20180: Sengenjin Wakes from a Millennium
    12978: Set Rotation
    13714: Shooting Riser Dragon
    9713: Snoww, Unlight of Dark World
    14641: Starliege Seyfert
    12222: Super Quantal Mech King Great Magnus
    8469: Swap Frog
    17119: Therion "King" Regulus
    21433: Vanquish Soul Hollie Sue
    19196: 'WANTED: Seeker of Sinful Spoils'
    20604: Wishes for Eyes of Blue
    21195: Witch of the White Forest
    23296: Witness of the Ancient
    12794: Zoodiac Barrage
  30:
    18149: Bystial Baldrake
    17764: Bystial Druiswurm
    22692: Dark Magical Curtain
    21355: Dracotail Faimena
    22127: Fallen of the White Dragon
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
    20219: Diabell, Queen of the White Forest
    22984: Elfnote June Pride
    7747: Emergency Teleport
    20575: Ext Ryzeal
    5236: Foolish Burial
    5533: Necrovalley
    14958: 'Number F0: Utopic Draco Future'
    13272: Quick Launch
    20198: Tenpai Dragon Genroku
    7508: The Melody of Awakening Dragon
  22:
    20747: Elzette, Azamina of the White Forest
  21:
    12998: Cosmic Blazar Dragon
    14113: Elemental HERO Cosmo Neos
    12080: Hot Red Dragon Archfiend King Calamity
    12544: 'Number 100: Numeron Dragon'
    11931: Stardust Sifr Divine Dragon
  20:
    21385: '"A Case for K9"'
    15105: Adamancipator Risen - Dragite
    12950: Ash Blossom & Joyous Spring
    20506: Azamina Ilia Silvia
    22950: Black Chaos
    17763: Bystial Saronir
    13619: Called by the Grave
    22952: Celtic Mystic
    18507: Chaos Angel
    22569: Clown Crew Matinee Operatics
    14627: Crossout Designator
    20798: Crystron Inclusion
    11765: Cyber Dragon Infinity
    13081: D/D/D Wave High King Caesar
    11373: Denko Sekka
    16524: Destiny HERO - Destroyer Phoenix Enforcer
    7096: Destiny HERO - Plasma
    19148: Diabellstar the Black Witch
    15524: Divine Arsenal AA-ZEUS - Sky Thunder
    20555: Dominus Impulse
    22554: DoomZ XIII Over - Graflareio
    21359: Dracotail Arthalion
    9279: Droll & Lock Bird
    18830: Evolzar Lars
    13710: F.A. Dawn Dragster
    16845: Guardian Chimera
    12078: Hot Red Dragon Archfiend Abyss
    20574: Ice Ryzeal
    13405: Inspector Boarder
    21376: K9-17 Izuna
    20213: Light and Darkness Dragonlord
    23304: Mortilux Heruvur
    15286: Nadir Servant
    19870: Nightmare Apprentice
    12260: 'Number 38: Hope Harbinger Dragon Titanic Galaxy'
    22971: Phara the Primordial Goddess
    14800: Primathmech Alembertian
    17154: Psychic End Punisher
    6078: Return from the Different Dimension
    20578: Ryzeal Detonator
    20577: Ryzeal Duo Drive
    9339: Shien's Smoke Signal
    5594: Spell Canceller
    20572: Sword Ryzeal
    9554: T.G. Hyper Librarian
    5537: Terraforming
    20212: The Unstoppable Exodia Incarnate
    7397: Thunder King Rai-Oh
    12642: Toadally Awesome
    12026: Traptrix Rafflesia
    19886: Varudras, the Final Bringer of the End Times
    15515: Virtual World Kyubi - Shenshen
    12788: Zoodiac Drident
  19:
    8197: One for One
  18:
    8352: Fossil Dig
    21617: Mikanko Shinbu - Noble Twins
    5328: Reinforcement of the Army
    21616: Uzuhime the Manifested Mikanko
  17:
    19199: Original Sinful Spoils - Snake-Eye
  16:
    16525: Masquerade the Blazing Dragon
  15:
    22138: Artmage Non-Finito
    19522: Barrier of the Voiceless Voice
    18222: Big Welcome Labrynth
    17798: Blackwing - Boreastorm the Wicked Wind
    19027: Bonfire
    21610: Dark Magician of Destruction
    22119: Elfnote Power Patron
    19825: Fire King Courtier Ulcanix
    21454: Gagagaga Girl
    18189: Galaxy Photon Dragon
    9095: Glow-Up Bulb
    19516: Goblin Biker Grand Entrance
    22982: Hyperinvoked Aeon
    21791: K9-04 Noroi
    21361: Ketu Dracotail
    17430: Mathmech Circular
    17448: P.U.N.K. JAM Dragon Drive
    12070: PSY-Framegear Gamma
    20732: Spenta, the Magistus Sealer
    22696: Stardust Dragon - Victim Sanctuary
    17369: Welcome Labrynth
    9918: Wind-Up Carrier Zenmaity
  13:
    9244: Blackwing - Zephyros the Elite
    11722: Chaofeng, Phantom of the Yang Zing
    15478: Chaos Space
    17041: N.As.H. Knight
    19902: Nightmare Throne
    11082: Phantom Fortress Enterblathnir
    20041: Spell Card "Soul Exchange"
    7445: Super Polymerization
    18214: Triple Tactics Thrust
    8732: Trishula, Dragon of the Ice Barrier
  12:
    15047: Deep Sea Aria
    14876: Lightning Storm
    22588: Solemn Accusation
    22145: Zalen the Shackled Dragon
  11:
    10418: Fire Formation - Tenki
    13631: Infinite Impermanence
    9778: One Day of Peace
    5494: Question
    20282: Seventh Tachyon
    19160: Vanquish Soul Jiaolong
    18727: Vanquish Soul Razen
  10:
    22581: Artmage Impasto -Recapture-
    18504: Bystial Dis Pater
    11851: Chicken Game
    16233: Chronomaly Vimana
    22570: Clown Crew Malabarisme
    22546: Crimson Blade Dragon
    12638: Denglong, First of the Yang Zing
    9154: Different Dimension Ground
    14740: Dimension Shifter
    6707: Dimensional Fissure
    20257: Dominus Purge
    22586: Dominus Spark
    15027: Dragonmaid Sheou
    22563: Exceptional Schedule
    16740: Exosister Mikailis
    12441: Fairy Tail - Snow
    22556: Fairy Tail - Wiccat
    22572: Fairy Tail Ball
    22169: Forbidden Crown
    15299: Forbidden Droplet
    22985: Glitch Clutch Nullgainer
    19502: Goblin Biker Big Gabonga
    6161: Gold Sarcophagus
    22953: Griffoh
    10809: Grisaille Prison
    21754: Illusion Gate
    8824: Into the Void
    22146: K9-X "Ripper/M"
    21382: K9-X "Werewolf"
    21961: Kewl Tune Synchro
    22691: Kuriboh - Multiply!
    20944: Lady's Dragonmaid
    20515: Legendary Lord Six Samurai - Shi En
    9332: Legendary Six Samurai - Shi En
    19864: Lightsworn Dragonling
    7568: Lonefire Blossom
    17070: Lubellion the Searing Dragon
    14906: Magicians' Souls
    22330: Mercurium the Living Quicksilver
    18022: Mikanko Water Arabesque
    17069: Mirrorjade the Iceblade Dragon
    11849: Mistaken Arrest
    8260: Naturia Barkion
    15380: 'Number 1: Numeron Gate Ekam'
    15381: 'Number 2: Numeron Gate Dve'
    15386: 'Number 3: Cicada King'
    15382: 'Number 3: Numeron Gate Trini'
    15383: 'Number 4: Numeron Gate Catvari'
    14564: 'Number 60: Dugares the Timeless'
    13826: 'Number 90: Galaxy-Eyes Photon Lord'
    15379: 'Number C1: Numeron Chaos Gate Sunya'
    22311: Over Tuning
    12465: Pot of Desires
    14144: Pot of Extravagance
    23010: Pot of Sloth
    12337: Pre-Preparation of Rites
    18003: Purrely
    18524: Purrely Sleepy Memory
    21827: Radiant Typhoon Chant
    21829: Radiant Typhoon Vision
    23011: Ragged Records of Rites
    21362: Rahu Dracotail
    22710: Rainbow Bridge Bifrost
    21196: Regenesis
    21153: Regenesis Archfiend
    21197: Regenesis Code
    4866: Royal Decree
    17373: Runick Tip
    22130: Shiina, Twin Tempests of Celestial Thunder
    21215: Songs of the Dominators
    19631: Spiritual Beast Tamer Lara
    17457: Spright Starter
    19184: Super Starslayer TY-PHON - Sky Crisis
    9963: Superdreadnought Rail Cannon Gustav Max
    16527: Swordsoul Grandmaster - Chixiao
    16528: Swordsoul Supreme Sovereign - Chengying
    22204: Tellarknight Constellar Delteros
    19533: The Black Goat Laughs
    22545: The Crimson King
    22986: The Phantom Knights of Malevolent Scythe
    22356: The Three Champions of Swordsoul
    10600: Totem Bird
    4895: Upstart Goblin
    22210: Void Unleashing
  9:
    4678: Harpie's Feather Duster
    20206: Mulcharmy Purulia
    14103: Thunderclap Monk
  8:
    7187: A Hero Lives
    8933: Effect Veiler
    22712: Malefic Paradigm Shift
    20500: Mulcharmy Fuwalos
    14741: Nibiru, the Primal Being
  7:
    13979: Danger! Nessie!
    13981: Danger!? Jackalope?
    14070: Danger!? Tsuchinoko?
    12724: Darklord Ixchel
    21358: Dracotail Mululu
    21216: Dragon's Mind
    11878: Elder Entity N'tss
    13293: Evenly Matched
    22168: Exosister Betrayal
    21174: Filia Regis
    10642: Flying "C"
    12800: Foolish Burial Goods
    17449: Gigantic Spright
    20533: Goblin Biker Grand Breakout
    19627: Infernoid Evil
    21954: Kewl Tune Clip
    21956: Kewl Tune Cue
    5637: Left Arm Offering
    19404: Legendary Fire King Ponix
    16728: Noh-P.U.N.K. Foxy Tune
    12071: PSY-Framegear Delta
    12072: PSY-Framegear Epsilon
    21779: Radiant Typhoon Eldam
    21781: Radiant Typhoon Krosea
    21151: Regenesis Sage
    18809: Rescue-ACE Preventer
    22120: Royal Archfiend
    13671: Sky Striker Mobilize - Engage!
    4861: Solemn Judgment
    12047: Speedroid Terrortop
    5474: Toon Table of Contents
    19049: Transaction Rollback
    21489: Trap Holic
    22695: Winged Kuriboh Sabatiel LV10
  6:
    21751: Conduction Warrior Linear Magnum Plus Minus
    22201: Constellar Castor
    22700: Gagaga Magician - Gagaga Magic
    13587: Ghost Belle & Haunted Mansion
    4891: Heavy Storm
    22310: Junk Meister
    9270: Masked HERO Fountain
    21444: Nerva the Power Patron of Creation
    22511: Power Vice Dragon
    22202: Tellarknight Cygnian
    22959: Whisker Blitzclique
  5:
    15994: Albion the Branded Dragon
    7570: Allure of Darkness
    10521: Blaster, Dragon Ruler of Infernos
    13780: Celestial Observatory
    22538: Clown Crew Flair
    17986: Dark World Archives
    7002: Dark World Dealings
    22125: Darklord Djehuty
    13896: Dinowrestler Pankratops
    12967: Dragonic Diagram
    19039: Earthbound Prisoner Stone Sweeper
    21428: Eidos the Underworld Monarch
    16744: Exosister Pax
    22203: Exstellarknight Constellar Ptolemy Ω7
    22525: Fairy Tail - Matchgiru
    19398: Fire King High Avatar Kirin
    20277: Galaxy-Eyes Tachyon Primal
    15022: Ghost Mourner & Moonlit Chill
    9712: Grapha, Dragon Lord of Dark World
    17988: Grapha, Dragon Overlord of Dark World
    20480: Heart of the Blue-Eyes
    22999: Hideout in the Sky, Coulomb
    21796: Ichiki Sayori-Hime
    21379: K9-ØØ Lupis
    21953: Kewl Tune Mix
    21955: Kewl Tune Reco
    22993: Light and Darkness Ritual
    16390: Lyrilusc - Beryl Canary
    16394: Lyrilusc - Bird Call
    22156: Magnet Bonding
    14744: Mathmech Sigma
    21419: Medius the Pure
    20432: Mimighoul Dungeon
    22593: Miracle Ejector
    22699: 'Number 39: Utopia, Emissary of Light'
    21453: 'Number F0: Utopic Future Zexal'
    8492: Preparation of Rites
    18481: Purrelyly
    11022: Rank-Up-Magic Argent Chaos Force
    12330: Rank-Up-Magic Skip Force
    12214: Rank-Up-Magic Soul Shave Force
    10519: Redox, Dragon Ruler of Boulders
    17991: Rescue-ACE Impulse
    11829: Retaliating "C"
    20194: Silvy of the White Forest
    11411: Solemn Scolding
    12187: Solemn Strike
    9008: Solemn Warning
    19376: Stand Up Centur-Ion!
    11292: Star Seraph Scepter
    11294: Star Seraph Sovereignty
    18009: Stray Purrely Street
    22687: Subspace Battle
    13459: Subterror Guru
    22957: Summoner of the Sacred Beasts
    23012: Superconductive Plasma Blast
    22698: Synchro Emergency
    18484: Tellarknight Lyran
    10522: Tempest, Dragon Ruler of Storms
    22090: The Dragon that Devours the Dogma
    9715: The Gates of Dark World
    21466: Theorealize
    23005: Theorealize Past Lull
    10520: Tidal, Dragon Ruler of Waterfalls
    7248: Trade-In
    21040: Treasures of the Kings
    17062: Tri-Brigade Mercourier
    12586: Union Hangar
  4:
    22964: Aleister the Reminiscent
    7752: Book of Eclipse
    22961: Crackle Blitzclique
    17746: Garura, Wings of Resonant Life
    11708: Ghost Ogre & Snow Rabbit
    18666: Golden Cloud Beast - Malong
    17801: Mereologic Aggregator
    22960: Surge Blitzclique
  3:
    22576: Archfiend's Usurpation
    21468: Artmage Vandalism -Assault-
    21469: Artmage Varnish -Alteration-
    16636: Astral Kuriboh
    17767: Blazing Cartesia, the Virtuous
    5432: Book of Moon
    6502: Broww, Huntsman of Dark World
    4860: Change of Heart
    20759: Crystron Sulfador
    13978: Danger! Bigfoot!
    13980: Danger! Chupacabra!
    14068: Danger! Dogman!
    14069: Danger! Mothman!
    14351: Danger! Ogopogo!
    14067: Danger! Thunderbird!
    15239: Dogmatika Ecclesia, the Virtuous
    21364: Dracotail Flame
    22144: Ecclesia and the Dark Dragon
    22117: Elfnote Tinia
    12106: Gameciel, the Sea Turtle Kaiju
    19403: Garunix Eternity, Hyang of the Fire Kings
    14275: Ghost Sister & Spooky Dogwood
    18474: Guiding Quem, the Virtuous
    20437: Heavy Polymerization
    7673: Herald of Orange Light
    16493: Incredible Ecclesia, the Virtuous
    19535: Iron Thunder
    20191: Knight Armed Dragon, the Armored Knight Dragon
    8175: Koa'ki Meiru Guardian
    11553: Koa'ki Meiru Overload
    8804: Koa'ki Meiru Sandman
    9284: Koa'ki Meiru Wall
    22209: Lev Shaddoll Fusion
    12927: Lyrilusc - Sapphire Swallow
    12928: Lyrilusc - Turquoise Warbler
    6541: Magical Mallet
    22958: Martyr of the Sacred Beasts
    5539: Metamorphosis
    13292: Metaverse
    20232: Millennium Ankh
    4842: Monster Reborn
    20062: Multi-Universe
    20945: Noh-P.U.N.K. Rising Scale
    5738: Ojama Trio
    10232: Planet Pathfinder
    8528: Pseudo Space
    21150: Regenesis Warrior
    17992: Rescue-ACE Air Lifter
    12364: Return of the Dragon Lords
    11493: Ritual Beast Tamer Elder
    22998: Sacred Beasts Thunderclap
    21620: Sandwich Day
    12627: Sauravis, the Ancient and Ascended
    11268: Shaddoll Fusion
    21630: Steel-Stringed Sacrifice
    22205: Stellarnova Binding
    22968: The Phantom Knights of Doomed Soleret
    13965: Trap Trick
  2:
    22965: Aiwass, Divine Spirit of the Law
    23000: Blitzclique - Breakaway
    22955: Calamity of the Sacred Beasts - Hamon, Lord of Striking Thunder
    19372: Centur-Ion Primera
    12756: Crystron Sulfefnir
    20758: Crystron Tristaros
    6980: D.D. Crow
    14742: Dark Ruler No More
    6693: Herald of Green Light
    22956: Infinity of the Sacred Beasts - Raviel, Lord of Phantasms
    17603: Keldo the Sacred Protector
    23008: Melffy Footsteps
    22987: Melffy Godmommy
    17465: Melffy Staring Contest
    17604: Mudora the Sword Oracle
    20764: Mulcharmy Meowls
    13296: Ojama Duo
    4966: Premature Burial
    18011: Purrely Happy Memory
    4343: Raigeki
    4898: Snatch Steal
    16539: Swordsoul Emergence
    22967: The Phantom Knights of Decayed Cloak
    22966: Virakam, the Divine Spirit of Artifice
  1:
    23016: Abyss of the Sacred Beasts
    23307: Angelechy Destrier
    11243: Artifact Lancea
    18427: Assault Synchron
    17797: Black-Winged Assault Dragon
    21805: Bramble Rose Dragon
    5724: Butterfly Dagger - Elma
    19373: Centur-Ion Trudea
    22524: Clown Crew Biancaviso
    18527: Constellar Tellarknights
    12464: Cosmic Cyclone
    5162: Creature Swap
    9822: Daigusto Emeral
    4342: Dark Hole
    12641: Darktellarknight Batlamyus
    7620: Demise of the Land
    18034: Destructive Daruma Karma Cannon
    16873: Dinomorphia Domain
    17188: Dinomorphia Frenzy
    18539: Dinomorphia Intact
    20236: Dragon's Light and Darkness
    15311: Dragonmaid Tidying
    18432: Duality
    14968: El Shaddoll Apkallone
    22116: Elfnote Lucina
    13349: Eva
    9178: Evigishki Mind Augus
    8213: Forbidden Chalice
    9352: Forbidden Lance
    9182: Gishki Aquamirror
    18211: Gishki Nekromirror
    6692: Herald of Purple Light
    16473: Hyper Rank-Up-Magic Utopiforce
    11620: Jet Synchron
    18192: Laevatein, Generaider Boss of Shadows
    7624: Light Barrier
    20189: Light End Sublimation Dragon
    11557: Lightning Rod Lord
    12955: Lyrilusc - Independent Nightingale
    5900: Manju of the Ten Thousand Hands
    7714: Mind Master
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
    15310: Shaddoll Schism
    10956: Shared Ride
    22697: Starjunk Synchron
    13077: Supreme King Dragon Starving Venom
    16491: Swordsoul Strategist Longyuan
    21612: The Gaze of Timaeus
    12203: The Phantom Knights of Break Sword
    12644: The Phantom Knights' Rank-Up-Magic Launch
    23006: The Phantom Knights' Rank-Up-Magic Requiem
    17469: Ultimate Slayer
    14309: World Legacy Monstrosity
