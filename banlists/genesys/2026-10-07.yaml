name: Genesys list of 2026-10-07
effective: 2026-10-07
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
    4095: Catapult Turtle
    5127: Cold Wave
    13407: Contact "C"
    20222: CXyz Gimmick Puppet Fanatix Machinix
    6530: Dark Eradicator Warlock
    7633: Deck Lockdown
    12706: Destiny HERO - Dark Angel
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
    11422: Ghostrick Angel of Mischief
    7934: Gozen Match
    12900: Harpie's Feather Storm
    9139: Heat Wave
    8087: Ido the Supreme Magical Force
    4960: Imperial Order
    6901: Instant Fusion
    12844: Invoked Caliga
    5247: Jowgen the Spiritualist
    13868: Junk Speeder
    21382: K9-X "Werewolf"
    5605: Kaiser Colosseum
    18191: Kashtira Arise-Heart
    13571: Knightmare Corruptor Iblee
    5406: Last Turn
    4885: Last Will
    8440: Level Eater
    6708: Life Equalizer
    11750: Lose 1 Turn
    6444: Magical Explosion
    14366: Magician of Black Chaos MAX
    11063: Majesty's Fiend
    20235: Mansion of the Dreadful Dolls
    5671: Mass Driver
    10560: Mind Drain
    10807: Mistake
    10257: Moulinglacia the Elemental Lord
    14314: Mystic Mine
    7969: Naturia Beast
    8727: Naturia Exterio
    9860: 'Number 16: Shock Master'
    13163: 'Number 41: Bagooska the Terribly Tired Tapir'
    11076: 'Number 43: Manipulator of Souls'
    12548: 'Number 59: Crooked Cook'
    13824: 'Number 67: Pair-a-Dice Smasher'
    11296: 'Number 86: Heroic Champion - Rhongomyniad'
    11017: 'Number C9: Chaos Dyson Sphere'
    11932: 'Number S0: Utopic ZEXAL'
    11518: Outer Entity Azathot
    4911: Painful Choice
    20037: Phantom of Yubel
    9155: Powersink Stone
    4968: Prohibition
    9283: Psi-Blocker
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
    5389: Smoke Grenade of the Thief
    10208: Soul Drain
    7652: Summon Limit
    11725: Tellarknight Ptolemaeus
    4907: The Forceful Sentry
    4785: The Last Warrior from Another Planet
    8733: The Tyrant Neptune
    13447: There Can Be Only One
    13923: Thunder Dragon Colossus
    12960: True King of All Calamities
    9369: Tyrant's Tirade
    11614: Ultimaya Tzolkin
    9153: Vanity's Emptiness
    6881: Vanity's Fiend
    6888: Vanity's Ruler
    8334: XX-Saber Gottoms
    11369: Zaborg the Mega Monarch
  91:
    17149: Dinomorphia Rexterm
    7988: Give and Take
  86:
    9742: Wind-Up Hunter
  81:
    10332: Bahamut Shark
  80:
    18825: Crimson Dragon
    20931: Gem-Knight Master Diamond Dispersion
    13152: Gladiator Beast Tamer Editor
    9821: Lavalval Chain
    14220: 'Number 39: Utopia Double'
    14566: 'Number 97: Draglubion'
    16471: 'Number 99: Utopia Dragonar'
    17105: Numbers Eveil
    15385: Numeron Calling
    15519: Raider's Knight
  77:
    11994: D/D/D Duo-Dawn King Kali Yuga
  75:
    8176: Koa'ki Meiru Drago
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
  67:
    12763: Miscellaneousaurus
  66:
    17065: Branded Lost
    10001: Gem-Knight Master Diamond
  55:
    17596: Morphtronic Telefon
  51:
    21054: Ame no Murakumo no Mitsurugi
    15558: Banquet of Millions
    7904: Black Garden
    6283: D.D. Dynamite
    8171: Earthbound Immortal Aslla piscu
    18008: Expurrely Noir
    11566: Gem-Knight Lady Lapis Lazuli
    7674: Herald of Perfection
    11377: Herald of Ultimateness
    21441: Lunalight Liger Dancer
    21058: Mitsurugi Prayers
    21059: Mitsurugi Ritual
    8809: Ronintoadin
    19901: Sangen Kaimen
    7601: Substitoad
    12222: Super Quantal Mech King Great Magnus
    9963: Superdreadnought Rail Cannon Gustav Max
    9554: T.G. Hyper Librarian
    19859: Tenpai Dragon Chundra
    22090: The Dragon that Devours the Dogma
  50:
    8515: Appointer of the Red Lotus
    16386: Baronne de Fleur
    4426: Cyber-Stein
    4901: Delinquent Duo
    11761: Domain of the True Monarchs
    22533: Fydraulis Harmonia
    11384: Herald of the Arc Light
    5657: Magical Scientist
    9455: Maxx "C"
    10216: 'Number 40: Gimmick Puppet of Strings'
    11651: 'Number 95: Galaxy-Eyes Dark Matter Dragon'
    11015: 'Number C40: Gimmick Puppet of Dark Strings'
    13622: Red Reboot
    17416: Tearlaments Havnis
    17444: Tearlaments Kitkallos
    17414: Tearlaments Merrli
    17417: Tearlaments Reinoheart
    17415: Tearlaments Scheiren
    11105: The Monarchs Erupt
    5446: Trap Dustshoot
    19886: Varudras, the Final Bringer of the End Times
    16751: Wandering Gryphon Rider
    12749: Zoodiac Ratpier
  40:
    17066: Branded Fusion
    15277: Chaos Ruler, the Chaotic Magical Dragon
    4900: Confiscation
    21610: Dark Magician of Destruction
    20211: Drytron Meteonis DA Draconids
    22523: Elfnote Regina
    8823: Infernity Launcher
    22551: Kewl Tune B2B
    22531: Kewl Tune Rotary
    19200: King's Sarcophagus
    17785: Lady Labrynth of the Silver Castle
    23014: Mind Shuffle
    19034: 'Number 1: Infection Buzzking'
    13166: 'Number 89: Diablosis the Mind Hacker'
    22089: The Fallen & The Virtuous
    16850: The Zombie Vampire
    15296: Triple Tactics Talent
    12786: Zoodiac Broadbull
  33:
    17606: Agido the Ancient Sentinel
    18498: Albion the Sanctifire Dragon
    19896: Ancient Gear Advance
    20401: Ancient Gear Statue
    22138: Artmage Non-Finito
    20506: Azamina Ilia Silvia
    12433: Block Dragon
    17472: Branded Expulsion
    11840: Brilliant Fusion
    4821: Card Destruction
    18792: Cornfield Coatl
    11765: Cyber Dragon Infinity
    13081: D/D/D Wave High King Caesar
    20219: Diabell, Queen of the White Forest
    15083: Diviner of the Herald
    8318: Fishborg Blaster
    20277: Galaxy-Eyes Tachyon Primal
    17988: Grapha, Dragon Overlord of Dark World
    12078: Hot Red Dragon Archfiend Abyss
    21380: K9-17 "Ripper"
    21377: K9-66a Jokul
    17605: Kelbek the Ancient Vanguard
    9874: M-X-Saber Invoker
    20216: Mementomictlan Tecuhtlica - Creation King
    19368: Mementotlan Bone Party
    19878: Mementotlan Twin Dragon
    14958: 'Number F0: Utopic Draco Future'
    10992: Obedience Schooled
    20481: Red-Eyes Black Fullmetal Dragon
    22996: Sacred Beasts Released
    20279: Schwarzschild Infinity Dragon
    13714: Shooting Riser Dragon
    12801: That Grass Looks Greener
    17119: Therion "King" Regulus
    21433: Vanquish Soul Hollie Sue
    21195: Witch of the White Forest
    23296: Witness of the Ancient
  30:
    7187: A Hero Lives
    22692: Dark Magical Curtain
    21355: Dracotail Faimena
    22127: Fallen of the White Dragon
    17769: Kashtira Unicorn
    11005: Pilgrim Reaper
    17765: The Bystial Lubellion
  25:
    22984: Elfnote June Pride
    7747: Emergency Teleport
    20575: Ext Ryzeal
    14663: Gallant Granite
    4812: Graceful Charity
    19185: Infernal Flame Banshee
    10537: King of the Feral Imps
    15756: Pot of Prosperity
    13272: Quick Launch
    12978: Set Rotation
    11159: Soul Charge
    20198: Tenpai Dragon Genroku
    12794: Zoodiac Barrage
  23:
    18926: Battlin' Boxer King Dempsey
    16004: Drytron Mu Beta Fafnir
  22:
    11310: Contrast HERO Chaos
    22119: Elfnote Power Patron
    20747: Elzette, Azamina of the White Forest
    13710: F.A. Dawn Dragster
    21832: Megalith Anastasis
    14564: 'Number 60: Dugares the Timeless'
    13825: 'Number 75: Bamboozling Gossip Shadow'
    10953: Onomatopaira
  21:
    12998: Cosmic Blazar Dragon
    14113: Elemental HERO Cosmo Neos
    12080: Hot Red Dragon Archfiend King Calamity
    12544: 'Number 100: Numeron Dragon'
    20180: Sengenjin Wakes from a Millennium
    5945: Sixth Sense
    11931: Stardust Sifr Divine Dragon
    22978: The Chaotic Phantasmal Sacred Beasts
  20:
    22950: Black Chaos
    17762: Bystial Magnamhut
    13619: Called by the Grave
    22569: Clown Crew Matinee Operatics
    14627: Crossout Designator
    20798: Crystron Inclusion
    20531: Deception of the Sinful Spoils
    11373: Denko Sekka
    7096: Destiny HERO - Plasma
    5906: Dimension Fusion
    20555: Dominus Impulse
    22554: DoomZ XIII Over - Graflareio
    21359: Dracotail Arthalion
    9279: Droll & Lock Bird
    18830: Evolzar Lars
    16544: Floowandereeze and the Magnificent Map
    16845: Guardian Chimera
    22982: Hyperinvoked Aeon
    20574: Ice Ryzeal
    13405: Inspector Boarder
    21791: K9-04 Noroi
    17768: Kashtira Fenrir
    20213: Light and Darkness Dragonlord
    12466: Magical Mid-Breaker Field
    8110: Mist Valley Apex Avian
    11762: Neptabyss, the Atlantean Prince
    12260: 'Number 38: Hope Harbinger Dragon Titanic Galaxy'
    22971: Phara the Primordial Goddess
    4844: Pot of Greed
    14800: Primathmech Alembertian
    21781: Radiant Typhoon Krosea
    20578: Ryzeal Detonator
    20577: Ryzeal Duo Drive
    22951: Skull Archfiend of Chaos
    5594: Spell Canceller
    20572: Sword Ryzeal
    5537: Terraforming
    20212: The Unstoppable Exodia Incarnate
    7397: Thunder King Rai-Oh
    12642: Toadally Awesome
    12026: Traptrix Rafflesia
    19196: 'WANTED: Seeker of Sinful Spoils'
  19:
    8197: One for One
  18:
    12950: Ash Blossom & Joyous Spring
    22168: Exosister Betrayal
    8352: Fossil Dig
    21617: Mikanko Shinbu - Noble Twins
    5328: Reinforcement of the Army
    7508: The Melody of Awakening Dragon
    21616: Uzuhime the Manifested Mikanko
    20604: Wishes for Eyes of Blue
  17:
    19199: Original Sinful Spoils - Snake-Eye
  16:
    16525: Masquerade the Blazing Dragon
    15286: Nadir Servant
  15:
    21385: '"A Case for K9"'
    15105: Adamancipator Risen - Dragite
    20507: Azamina Mu Rcielago
    18222: Big Welcome Labrynth
    19027: Bonfire
    19883: Centur-Ion Auxila
    18507: Chaos Angel
    7868: Charge of the Light Brigade
    21751: Conduction Warrior Linear Magnum Plus Minus
    16532: Cupid Pitch
    21141: Dark Magician Girl the Magician's Apprentice
    19148: Diabellstar the Black Witch
    15524: Divine Arsenal AA-ZEUS - Sky Thunder
    22556: Fairy Tail - Wiccat
    22572: Fairy Tail Ball
    5236: Foolish Burial
    12866: Frightfur Patchwork
    21454: Gagagaga Girl
    18189: Galaxy Photon Dragon
    4910: Giant Trunade
    17449: Gigantic Spright
    22985: Glitch Clutch Nullgainer
    19516: Goblin Biker Grand Entrance
    21376: K9-17 Izuna
    21361: Ketu Dracotail
    14906: Magicians' Souls
    17430: Mathmech Circular
    23304: Mortilux Heruvur
    21444: Nerva the Power Patron of Creation
    19870: Nightmare Apprentice
    21453: 'Number F0: Utopic Future Zexal'
    12070: PSY-Framegear Gamma
    17154: Psychic End Punisher
    5530: Reasoning
    20732: Spenta, the Magistus Sealer
    22696: Stardust Dragon - Victim Sanctuary
    9918: Wind-Up Carrier Zenmaity
  13:
    10219: Atlantean Dragoons
    18149: Bystial Baldrake
    11722: Chaofeng, Phantom of the Yang Zing
    15478: Chaos Space
    6845: Cyber Angel Benten
    16503: Floowandereeze & Empen
    17448: P.U.N.K. JAM Dragon Drive
    11082: Phantom Fortress Enterblathnir
    18204: Pressured Planet Wraitsoth
    17462: Primeval Planet Perlereino
    20534: Primite Lordly Lode
    11250: Raiza the Mega Monarch
    20041: Spell Card "Soul Exchange"
    7445: Super Polymerization
    8732: Trishula, Dragon of the Ice Barrier
    22145: Zalen the Shackled Dragon
  12:
    17764: Bystial Druiswurm
    15047: Deep Sea Aria
    22588: Solemn Accusation
  11:
    22581: Artmage Impasto -Recapture-
    19522: Barrier of the Voiceless Voice
    22955: Calamity of the Sacred Beasts - Hamon, Lord of Striking Thunder
    16233: Chronomaly Vimana
    21364: Dracotail Flame
    21216: Dragon's Mind
    9957: Eclipse Wyvern
    22117: Elfnote Tinia
    16740: Exosister Mikailis
    10418: Fire Formation - Tenki
    19825: Fire King Courtier Ulcanix
    16865: Floowandereeze and the Advent of Adventure
    12800: Foolish Burial Goods
    19502: Goblin Biker Big Gabonga
    22953: Griffoh
    22956: Infinity of the Sacred Beasts - Raviel, Lord of Phantasms
    19535: Iron Thunder
    22146: K9-X "Ripper/M"
    15386: 'Number 3: Cicada King'
    13826: 'Number 90: Galaxy-Eyes Photon Lord'
    18017: Ohime the Manifested Mikanko
    9778: One Day of Peace
    14923: Onomatopickup
    16417: Piri Reis Map
    5494: Question
    20282: Seventh Tachyon
    9713: Snoww, Unlight of Dark World
    4861: Solemn Judgment
    17457: Spright Starter
    22543: Teller of Fairy Tails
    21612: The Gaze of Timaeus
    19049: Transaction Rollback
    18214: Triple Tactics Thrust
    19160: Vanquish Soul Jiaolong
    18727: Vanquish Soul Razen
    22959: Whisker Blitzclique
  10:
    18504: Bystial Dis Pater
    17763: Bystial Saronir
    5123: Card of Safe Return
    6904: Chain Strike
    11851: Chicken Game
    22570: Clown Crew Malabarisme
    22546: Crimson Blade Dragon
    12638: Denglong, First of the Yang Zing
    9154: Different Dimension Ground
    14740: Dimension Shifter
    6707: Dimensional Fissure
    20257: Dominus Purge
    22586: Dominus Spark
    22563: Exceptional Schedule
    12441: Fairy Tail - Snow
    22169: Forbidden Crown
    15299: Forbidden Droplet
    6161: Gold Sarcophagus
    10809: Grisaille Prison
    21754: Illusion Gate
    19627: Infernoid Evil
    8824: Into the Void
    21961: Kewl Tune Synchro
    22691: Kuriboh - Multiply!
    20515: Legendary Lord Six Samurai - Shi En
    9332: Legendary Six Samurai - Shi En
    14876: Lightning Storm
    17070: Lubellion the Searing Dragon
    20471: Magistus Chorozo
    22330: Mercurium the Living Quicksilver
    18022: Mikanko Water Arabesque
    17069: Mirrorjade the Iceblade Dragon
    11849: Mistaken Arrest
    5980: Monster Gate
    17041: N.As.H. Knight
    5533: Necrovalley
    22170: Nightmare Hands
    22311: Over Tuning
    14144: Pot of Extravagance
    23010: Pot of Sloth
    12337: Pre-Preparation of Rites
    21829: Radiant Typhoon Vision
    23011: Ragged Records of Rites
    21362: Rahu Dracotail
    22710: Rainbow Bridge Bifrost
    21196: Regenesis
    21153: Regenesis Archfiend
    21197: Regenesis Code
    6078: Return from the Different Dimension
    4866: Royal Decree
    22130: Shiina, Twin Tempests of Celestial Thunder
    21215: Songs of the Dominators
    19184: Super Starslayer TY-PHON - Sky Crisis
    16527: Swordsoul Grandmaster - Chixiao
    16528: Swordsoul Supreme Sovereign - Chengying
    22204: Tellarknight Constellar Delteros
    22545: The Crimson King
    22986: The Phantom Knights of Malevolent Scythe
    22356: The Three Champions of Swordsoul
    10600: Totem Bird
    4895: Upstart Goblin
    15515: Virtual World Kyubi - Shenshen
    22210: Void Unleashing
  9:
    20206: Mulcharmy Purulia
    9008: Solemn Warning
  8:
    22999: Hideout in the Sky, Coulomb
    13631: Infinite Impermanence
    22712: Malefic Paradigm Shift
    20500: Mulcharmy Fuwalos
    14741: Nibiru, the Primal Being
  7:
    14070: Danger!? Tsuchinoko?
    12724: Darklord Ixchel
    16524: Destiny HERO - Destroyer Phoenix Enforcer
    21358: Dracotail Mululu
    15635: Drytron Alpha Thuban
    8933: Effect Veiler
    11878: Elder Entity N'tss
    18845: EMERGENCY!
    13293: Evenly Matched
    16744: Exosister Pax
    16498: Floowandereeze & Robina
    10642: Flying "C"
    20533: Goblin Biker Grand Breakout
    4678: Harpie's Feather Duster
    16493: Incredible Ecclesia, the Virtuous
    21954: Kewl Tune Clip
    21956: Kewl Tune Cue
    19404: Legendary Fire King Ponix
    22156: Magnet Bonding
    21419: Medius the Pure
    11484: Nekroz of Brionac
    16728: Noh-P.U.N.K. Foxy Tune
    12465: Pot of Desires
    12071: PSY-Framegear Delta
    12072: PSY-Framegear Epsilon
    21827: Radiant Typhoon Chant
    21779: Radiant Typhoon Eldam
    21151: Regenesis Sage
    22120: Royal Archfiend
    17373: Runick Tip
    20194: Silvy of the White Forest
    13671: Sky Striker Mobilize - Engage!
    12187: Solemn Strike
    12047: Speedroid Terrortop
    19533: The Black Goat Laughs
    21466: Theorealize
    23005: Theorealize Past Lull
    14103: Thunderclap Monk
    5474: Toon Table of Contents
    21489: Trap Holic
    22695: Winged Kuriboh Sabatiel LV10
  6:
    22201: Constellar Castor
    22961: Crackle Blitzclique
    22700: Gagaga Magician - Gagaga Magic
    13587: Ghost Belle & Haunted Mansion
    22310: Junk Meister
    22202: Tellarknight Cygnian
  5:
    15994: Albion the Branded Dragon
    22576: Archfiend's Usurpation
    21468: Artmage Vandalism -Assault-
    17767: Blazing Cartesia, the Virtuous
    22952: Celtic Mystic
    22538: Clown Crew Flair
    13979: Danger! Nessie!
    13981: Danger!? Jackalope?
    17986: Dark World Archives
    7002: Dark World Dealings
    22125: Darklord Djehuty
    21845: Dominus Spiral
    19039: Earthbound Prisoner Stone Sweeper
    21428: Eidos the Underworld Monarch
    13349: Eva
    22203: Exstellarknight Constellar Ptolemy Ω7
    20925: Fabled Levilazebul
    22525: Fairy Tail - Matchgiru
    15022: Ghost Mourner & Moonlit Chill
    20480: Heart of the Blue-Eyes
    21796: Ichiki Sayori-Hime
    21953: Kewl Tune Mix
    21955: Kewl Tune Reco
    22993: Light and Darkness Ritual
    19864: Lightsworn Dragonling
    14744: Mathmech Sigma
    20432: Mimighoul Dungeon
    22593: Miracle Ejector
    22699: 'Number 39: Utopia, Emissary of Light'
    22511: Power Vice Dragon
    8492: Preparation of Rites
    18524: Purrely Sleepy Memory
    11022: Rank-Up-Magic Argent Chaos Force
    12330: Rank-Up-Magic Skip Force
    12214: Rank-Up-Magic Soul Shave Force
    11829: Retaliating "C"
    11411: Solemn Scolding
    18009: Stray Purrely Street
    22687: Subspace Battle
    22957: Summoner of the Sacred Beasts
    23012: Superconductive Plasma Blast
    22698: Synchro Emergency
    18484: Tellarknight Lyran
    9715: The Gates of Dark World
    7248: Trade-In
    17062: Tri-Brigade Mercourier
  4:
    22964: Aleister the Reminiscent
    7752: Book of Eclipse
    19398: Fire King High Avatar Kirin
    17746: Garura, Wings of Resonant Life
    11708: Ghost Ogre & Snow Rabbit
    18666: Golden Cloud Beast - Malong
    4891: Heavy Storm
    8175: Koa'ki Meiru Guardian
    11553: Koa'ki Meiru Overload
    8804: Koa'ki Meiru Sandman
    9284: Koa'ki Meiru Wall
    17801: Mereologic Aggregator
    22960: Surge Blitzclique
  3:
    7570: Allure of Darkness
    16636: Astral Kuriboh
    23000: Blitzclique - Breakaway
    6502: Broww, Huntsman of Dark World
    13780: Celestial Observatory
    20759: Crystron Sulfador
    13978: Danger! Bigfoot!
    13980: Danger! Chupacabra!
    14069: Danger! Mothman!
    14067: Danger! Thunderbird!
    13896: Dinowrestler Pankratops
    15239: Dogmatika Ecclesia, the Virtuous
    22144: Ecclesia and the Dark Dragon
    14304: Fusion Destiny
    12106: Gameciel, the Sea Turtle Kaiju
    19403: Garunix Eternity, Hyang of the Fire Kings
    14275: Ghost Sister & Spooky Dogwood
    18474: Guiding Quem, the Virtuous
    20437: Heavy Polymerization
    7673: Herald of Orange Light
    17603: Keldo the Sacred Protector
    22209: Lev Shaddoll Fusion
    6541: Magical Mallet
    22958: Martyr of the Sacred Beasts
    9270: Masked HERO Fountain
    5539: Metamorphosis
    13292: Metaverse
    20232: Millennium Ankh
    17604: Mudora the Sword Oracle
    20062: Multi-Universe
    20945: Noh-P.U.N.K. Rising Scale
    5738: Ojama Trio
    10232: Planet Pathfinder
    8528: Pseudo Space
    18003: Purrely
    21150: Regenesis Warrior
    18809: Rescue-ACE Preventer
    21620: Sandwich Day
    11268: Shaddoll Fusion
    22205: Stellarnova Binding
    13965: Trap Trick
  2:
    22965: Aiwass, Divine Spirit of the Law
    12756: Crystron Sulfefnir
    20758: Crystron Tristaros
    6980: D.D. Crow
    14742: Dark Ruler No More
    6693: Herald of Green Light
    4842: Monster Reborn
    20764: Mulcharmy Meowls
    13296: Ojama Duo
    4343: Raigeki
    4898: Snatch Steal
  1:
    23307: Angelechy Destrier
    11243: Artifact Lancea
    18427: Assault Synchron
    17797: Black-Winged Assault Dragon
    9244: Blackwing - Zephyros the Elite
    5432: Book of Moon
    21805: Bramble Rose Dragon
    5724: Butterfly Dagger - Elma
    4860: Change of Heart
    22524: Clown Crew Biancaviso
    18527: Constellar Tellarknights
    12464: Cosmic Cyclone
    5162: Creature Swap
    9822: Daigusto Emeral
    14068: Danger! Dogman!
    14351: Danger! Ogopogo!
    4342: Dark Hole
    12641: Darktellarknight Batlamyus
    7620: Demise of the Land
    18034: Destructive Daruma Karma Cannon
    16873: Dinomorphia Domain
    17188: Dinomorphia Frenzy
    18539: Dinomorphia Intact
    14968: El Shaddoll Apkallone
    22116: Elfnote Lucina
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
    11557: Lightning Rod Lord
    12955: Lyrilusc - Independent Nightingale
    5900: Manju of the Ten Thousand Hands
    19902: Nightmare Throne
    10323: 'Number 69: Heraldry Crest'
    15530: Phantom Knights' Rank-Up-Magic Force
    4966: Premature Burial
    18011: Purrely Happy Memory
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
    17991: Rescue-ACE Impulse
    19511: Rise Rank-Up-Magic Raidraptor's Force
    12627: Sauravis, the Ancient and Ascended
    4916: Senju of the Thousand Hands
    15310: Shaddoll Schism
    10956: Shared Ride
    9278: Skull Meister
    22697: Starjunk Synchron
    13077: Supreme King Dragon Starving Venom
    12203: The Phantom Knights of Break Sword
    12644: The Phantom Knights' Rank-Up-Magic Launch
    23006: The Phantom Knights' Rank-Up-Magic Requiem
    17469: Ultimate Slayer
    14309: World Legacy Monstrosity
