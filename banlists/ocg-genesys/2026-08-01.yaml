name: OCG Genesys list of 2026-08-01
effective: 2026-08-01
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
    5868: Victory Dragon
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
    14220: 'Number 39: Utopia Double'
    14566: 'Number 97: Draglubion'
    16471: 'Number 99: Utopia Dragonar'
    15519: Raider's Knight
  77:
    11994: D/D/D Duo-Dawn King Kali Yuga
  76:
    20037: Phantom of Yubel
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
    11313: Masked HERO Dark Law
    13825: 'Number 75: Bamboozling Gossip Shadow'
    17105: Numbers Eveil
  68:
    11296: 'Number 86: Heroic Champion - Rhongomyniad'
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
  38:
    4844: Pot of Greed
  35:
    7747: Emergency Teleport
    10418: Fire Formation - Tenki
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
    8352: Fossil Dig
    12866: Frightfur Patchwork
    14304: Fusion Destiny
    14663: Gallant Granite
    16845: Guardian Chimera
    19153: Imsety, Glory of Horus
    19185: Infernal Flame Banshee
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
    5328: Reinforcement of the Army
    20279: Schwarzschild Infinity Dragon
    20180: Sengenjin Wakes from a Millennium
    12978: Set Rotation
    9339: Shien's Smoke Signal
    13714: Shooting Riser Dragon
    9713: Snoww, Unlight of Dark World
    14641: Starliege Seyfert
    12222: Super Quantal Mech King Great Magnus
    8469: Swap Frog
    9554: T.G. Hyper Librarian
    5537: Terraforming
    21433: Vanquish Soul Hollie Sue
    19196: 'WANTED: Seeker of Sinful Spoils'
    20604: Wishes for Eyes of Blue
    21195: Witch of the White Forest
    12794: Zoodiac Barrage
  30:
    18149: Bystial Baldrake
    17764: Bystial Druiswurm
    21355: Dracotail Faimena
    22127: Fallen of the White Dragon
    5371: Fiber Jar
    21380: K9-17 "Ripper"
    17768: Kashtira Fenrir
    17769: Kashtira Unicorn
    15385: Numeron Calling
    17765: The Bystial Lubellion
  27:
    4426: Cyber-Stein
  25:
    7868: Charge of the Light Brigade
    20798: Crystron Inclusion
    20219: Diabell, Queen of the White Forest
    20575: Ext Ryzeal
    19902: Nightmare Throne
    20198: Tenpai Dragon Genroku
    7508: The Melody of Awakening Dragon
  23:
    19825: Fire King Courtier Ulcanix
    7445: Super Polymerization
  22:
    20747: Elzette, Azamina of the White Forest
  21:
    12998: Cosmic Blazar Dragon
    15524: Divine Arsenal AA-ZEUS - Sky Thunder
    20555: Dominus Impulse
    9095: Glow-Up Bulb
    12080: Hot Red Dragon Archfiend King Calamity
    12544: 'Number 100: Numeron Dragon'
    11931: Stardust Sifr Divine Dragon
  20:
    21385: '"A Case for K9"'
    15105: Adamancipator Risen - Dragite
    12950: Ash Blossom & Joyous Spring
    20506: Azamina Ilia Silvia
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
    14740: Dimension Shifter
    21359: Dracotail Arthalion
    9279: Droll & Lock Bird
    11207: Elder Entity Norden
    18830: Evolzar Lars
    13710: F.A. Dawn Dragster
    15299: Forbidden Droplet
    19516: Goblin Biker Grand Entrance
    12078: Hot Red Dragon Archfiend Abyss
    20574: Ice Ryzeal
    13631: Infinite Impermanence
    13405: Inspector Boarder
    21376: K9-17 Izuna
    20213: Light and Darkness Dragonlord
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
    16527: Swordsoul Grandmaster - Chixiao
    20212: The Unstoppable Exodia Incarnate
    17119: Therion "King" Regulus
    7397: Thunder King Rai-Oh
    12642: Toadally Awesome
    12026: Traptrix Rafflesia
    19886: Varudras, the Final Bringer of the End Times
    15515: Virtual World Kyubi - Shenshen
    17369: Welcome Labrynth
    12788: Zoodiac Drident
  19:
    19522: Barrier of the Voiceless Voice
    20206: Mulcharmy Purulia
    14144: Pot of Extravagance
  18:
    8933: Effect Veiler
    21617: Mikanko Shinbu - Noble Twins
    21616: Uzuhime the Manifested Mikanko
  17:
    4678: Harpie's Feather Duster
    20500: Mulcharmy Fuwalos
  16:
    22119: Elfnote Power Patron
    4891: Heavy Storm
    16525: Masquerade the Blazing Dragon
    14741: Nibiru, the Primal Being
  15:
    22138: Artmage Non-Finito
    21610: Dark Magician of Destruction
    12967: Dragonic Diagram
    21454: Gagagaga Girl
    18189: Galaxy Photon Dragon
    17449: Gigantic Spright
    19502: Goblin Biker Big Gabonga
    21791: K9-04 Noroi
    21361: Ketu Dracotail
    19404: Legendary Fire King Ponix
    14906: Magicians' Souls
    17430: Mathmech Circular
    17041: N.As.H. Knight
    17448: P.U.N.K. JAM Dragon Drive
    12070: PSY-Framegear Gamma
    20732: Spenta, the Magistus Sealer
    12586: Union Hangar
    9918: Wind-Up Carrier Zenmaity
  14:
    15022: Ghost Mourner & Moonlit Chill
    11708: Ghost Ogre & Snow Rabbit
    18727: Vanquish Soul Razen
  13:
    9244: Blackwing - Zephyros the Elite
    7752: Book of Eclipse
    11722: Chaofeng, Phantom of the Yang Zing
    22169: Forbidden Crown
    21419: Medius the Pure
    11082: Phantom Fortress Enterblathnir
    12337: Pre-Preparation of Rites
    10520: Tidal, Dragon Ruler of Waterfalls
    18214: Triple Tactics Thrust
    8732: Trishula, Dragon of the Ice Barrier
  12:
    20257: Dominus Purge
    16740: Exosister Mikailis
    19398: Fire King High Avatar Kirin
    14876: Lightning Storm
    21827: Radiant Typhoon Chant
    21829: Radiant Typhoon Vision
    21215: Songs of the Dominators
    10522: Tempest, Dragon Ruler of Storms
  11:
    4342: Dark Hole
    18034: Destructive Daruma Karma Cannon
    21961: Kewl Tune Synchro
    9778: One Day of Peace
    5494: Question
    4343: Raigeki
    21153: Regenesis Archfiend
    17373: Runick Tip
    22130: Shiina, Twin Tempests of Celestial Thunder
    20041: Spell Card "Soul Exchange"
    19184: Super Starslayer TY-PHON - Sky Crisis
    19160: Vanquish Soul Jiaolong
  10:
    7570: Allure of Darkness
    18504: Bystial Dis Pater
    12724: Darklord Ixchel
    9154: Different Dimension Ground
    15027: Dragonmaid Sheou
    14968: El Shaddoll Apkallone
    21174: Filia Regis
    6161: Gold Sarcophagus
    10809: Grisaille Prison
    7673: Herald of Orange Light
    21754: Illusion Gate
    12250: Interrupted Kaiju Slumber
    22146: K9-X "Ripper/M"
    21382: K9-X "Werewolf"
    20944: Lady's Dragonmaid
    5496: Lava Golem
    20515: Legendary Lord Six Samurai - Shi En
    9332: Legendary Six Samurai - Shi En
    19864: Lightsworn Dragonling
    17070: Lubellion the Searing Dragon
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
    18003: Purrely
    18524: Purrely Sleepy Memory
    21362: Rahu Dracotail
    21196: Regenesis
    21197: Regenesis Code
    18809: Rescue-ACE Preventer
    11493: Ritual Beast Tamer Elder
    4866: Royal Decree
    17044: Seventh Ascension
    20282: Seventh Tachyon
    15310: Shaddoll Schism
    19631: Spiritual Beast Tamer Lara
    17457: Spright Starter
    16539: Swordsoul Emergence
    16528: Swordsoul Supreme Sovereign - Chengying
    19533: The Black Goat Laughs
    5114: Torrential Tribute
    10600: Totem Bird
    22145: Zalen the Shackled Dragon
  9:
    17039: Abyss Shark
    10521: Blaster, Dragon Ruler of Infernos
    13293: Evenly Matched
    22168: Exosister Betrayal
    22133: First Penguin
    21203: Gordian Slicer
    16516: Lord of the Heavenly Prison
    4837: Polymerization
    8492: Preparation of Rites
    21779: Radiant Typhoon Eldam
    16555: Small World
    4861: Solemn Judgment
    20477: Surfacing Big Jaws
    12175: Twin Twisters
  8:
    7187: A Hero Lives
    12038: Dogoran, the Mad Flame Kaiju
    11878: Elder Entity N'tss
    12800: Foolish Burial Goods
    8213: Forbidden Chalice
    15057: Fusion Deployment
    12106: Gameciel, the Sea Turtle Kaiju
    19403: Garunix Eternity, Hyang of the Fire Kings
    18473: Icejade Ran Aegirine
    15563: Mahaama the Fairy Dragon
    4842: Monster Reborn
    16728: Noh-P.U.N.K. Foxy Tune
    12094: Pantheism of the Monarchs
    10519: Redox, Dragon Ruler of Boulders
    9963: Superdreadnought Rail Cannon Gustav Max
    11581: Tenacity of the Monarchs
    21429: Tessera the Primal Squire
    21473: The Monarchs Revolt
    11275: The Monarchs Stormforth
    11927: The Winged Dragon of Ra - Sphere Mode
    17782: Vernusylph of the Misting Seedlings
  7:
    7898: Black Rose Dragon
    11851: Chicken Game
    13979: Danger! Nessie!
    13981: Danger!? Jackalope?
    14070: Danger!? Tsuchinoko?
    21358: Dracotail Mululu
    21216: Dragon's Mind
    16744: Exosister Pax
    10642: Flying "C"
    13587: Ghost Belle & Haunted Mansion
    20533: Goblin Biker Grand Breakout
    21796: Ichiki Sayori-Hime
    8824: Into the Void
    20929: Jurrac Astero
    8577: Jurrac Meteor
    21956: Kewl Tune Cue
    18192: Laevatein, Generaider Boss of Shadows
    5637: Left Arm Offering
    14744: Mathmech Sigma
    21453: 'Number F0: Utopic Future Zexal'
    12071: PSY-Framegear Delta
    12072: PSY-Framegear Epsilon
    18481: Purrelyly
    21151: Regenesis Sage
    12364: Return of the Dragon Lords
    13671: Sky Striker Mobilize - Engage!
    12187: Solemn Strike
    21155: Spectral, Dragon Ruler of Flickers
    12047: Speedroid Terrortop
    5474: Toon Table of Contents
    19049: Transaction Rollback
    21489: Trap Holic
    21040: Treasures of the Kings
    4895: Upstart Goblin
  6:
    21469: Artmage Varnish -Alteration-
    17767: Blazing Cartesia, the Virtuous
    16541: Branded in High Spirits
    4860: Change of Heart
    17746: Garura, Wings of Resonant Life
    16493: Incredible Ecclesia, the Virtuous
    12249: Jizukiru, the Star Destroying Kaiju
    14776: Jormungandr, Generaider Boss of Eternity
    21954: Kewl Tune Clip
    20754: Primite Dragon Ether Beryl
    12390: Thunder King, the Lightningstrike Kaiju
    13965: Trap Trick
    17418: Vernusylph of the Flourishing Hills
  5:
    15994: Albion the Branded Dragon
    16195: Aluber the Jester of Despia
    12728: Banishment of the Darklords
    11065: Beautunaful Princess
    17797: Black-Winged Assault Dragon
    12324: Blue-Eyes Spirit Dragon
    4007: Blue-Eyes White Dragon
    16025: Book of Lunar Eclipse
    5432: Book of Moon
    16243: Branded Opening
    13780: Celestial Observatory
    21204: Chaotic Elements
    20759: Crystron Sulfador
    8428: Cyber Emergency
    9822: Daigusto Emeral
    21141: Dark Magician Girl the Magician's Apprentice
    11385: Dark Rebellion Xyz Dragon
    17986: Dark World Archives
    7002: Dark World Dealings
    12729: Darklord Contact
    22166: Darklord Dance
    22125: Darklord Djehuty
    22139: Darklord Eveningstar
    22124: Darklord Gulgolet
    8384: Darklord Ukoback
    16242: Despia, Theater of the Branded
    13896: Dinowrestler Pankratops
    19088: Divine Domain Baatistina
    15311: Dragonmaid Tidying
    15281: Drill Driver Vespenato
    12093: Edea the Heavenly Squire
    12090: Ehther the Heavenly Monarch
    21428: Eidos the Underworld Monarch
    19416: Fallen of the Tistina
    13245: Fire King Avatar Arvata
    11763: Fire King Island
    19400: Fire King Sanctuary
    19401: Fire King Sky Burn
    19895: Future Silence
    12248: Gadarla, the Mystery Dust Kaiju
    19845: Gadget Trio
    12696: Galaxy-Eyes Cipher Blade Dragon
    12552: Galaxy-Eyes Cipher Dragon
    11461: Galaxy-Eyes Full Armor Photon Dragon
    9712: Grapha, Dragon Lord of Dark World
    17988: Grapha, Dragon Overlord of Dark World
    20480: Heart of the Blue-Eyes
    21933: Hecahands Godos
    21931: Hecahands Ibtel
    21936: Hecahands Jauzah
    19535: Iron Thunder
    20927: Jurrac Megalo
    21379: K9-ØØ Lupis
    20510: Khaos Starsource Dragon
    17433: Kurikara Divincarnate
    15267: Lifeless Leaffish
    19474: Lo, the Prayers of the Voiceless Voice
    12957: Lyrilusc - Assembled Nightingale
    16390: Lyrilusc - Beryl Canary
    6541: Magical Mallet
    20602: Maiden of White
    5539: Metamorphosis
    21444: Nerva the Power Patron of Creation
    11071: 'Number 103: Ragnazero'
    10525: 'Number 107: Galaxy-Eyes Tachyon Dragon'
    11069: 'Number 62: Galaxy-Eyes Prime Photon Dragon'
    17750: Paces, Light of the Ghoti
    19471: Psiics, Moonlight of the Ghoti
    20713: QQ Enneagon
    12105: Radian, the Multidimensional Kaiju
    11022: Rank-Up-Magic Argent Chaos Force
    12330: Rank-Up-Magic Skip Force
    12214: Rank-Up-Magic Soul Shave Force
    11838: Red-Eyes Flare Metal Dragon
    17992: Rescue-ACE Air Lifter
    17991: Rescue-ACE Impulse
    11829: Retaliating "C"
    20605: Roar of the Blue-Eyed Dragons
    19397: Sacred Fire King Garunix
    19475: Saffira, Dragon Queen of the Voiceless Voice
    12292: Sage with Eyes of Blue
    19084: Sentinel of the Tistina
    19892: Shining Sarcophagus
    20194: Silvy of the White Forest
    19149: Snake-Eye Ash
    18037: Snopios, Shade of the Ghoti
    11411: Solemn Scolding
    9008: Solemn Warning
    19376: Stand Up Centur-Ion!
    11292: Star Seraph Scepter
    11294: Star Seraph Sovereignty
    18009: Stray Purrely Street
    13459: Subterror Guru
    6268: Swords of Concealing Light
    16491: Swordsoul Strategist Longyuan
    22090: The Dragon that Devours the Dogma
    15274: The First Darklord
    9715: The Gates of Dark World
    21938: The Hidden Hecahands
    21472: The Monarchs Masterplan
    21466: Theorealize
    7248: Trade-In
    17062: Tri-Brigade Mercourier
    14309: World Legacy Monstrosity
  4:
    16227: Allvain the Essence of Vanity
    21176: Ancient Fairy Life Dragon
    18038: Arionpos, Serpent of the Ghoti
    17753: Askaan, the Bicorned Ghoti
    21341: Aspischool
    19174: Berfomet the Mythical King of Phantom Beasts
    8203: Black Whirlwind
    17759: Blackwing - Chinook the Snow Blast
    17758: Blackwing - Shamal the Sandstorm
    13853: Blackwing - Simoon the Poison Wind
    17760: Blackwing - Sudri the Phantom Glimmer
    17757: Blackwing - Vata the Emblem of Wandering
    20607: Blue-Eyes Ultimate Spirit Dragon
    16543: Branded in Red
    19089: Breath of the Tistina
    21751: Conduction Warrior Linear Magnum Plus Minus
    19018: Crimson Gaia
    10866: Cyber Dragon Core
    14742: Dark Ruler No More
    12726: Darklord Nasten
    12730: Darklord Rebellion
    19086: Demigod of the Tistina
    18505: Despian Luluwalilith
    16224: Despian Proskenion
    16223: Despian Quaeritis
    10410: Diamond Dire Wolf
    21812: DoomZ Break - Diactorus
    22158: DoomZ Change
    21775: DoomZ V Five - Amalthe
    21776: DoomZ VII Seven - Elara
    16196: Dramaturge of Despia
    12092: Eidos the Underworld Squire
    12091: Erebus the Underworld Monarch
    10346: Fire King Avatar Barong
    11737: Galaxy Cyclone
    20277: Galaxy-Eyes Tachyon Primal
    19842: Gandora-G the Dragon of Destruction
    14777: Generaider Boss Stage
    17754: Ghoti of the Deep Beyond
    14530: Gnomaterial
    18666: Golden Cloud Beast - Malong
    15064: Gravedigger's Trap Hole
    7389: Hand Destruction
    21937: Hecahands Xeno
    21932: Hecahands Yadel
    13950: Herald of the Abyss
    13433: Hey, Trunade!
    14656: Hop Ear Squadron
    15313: Ice Dragon's Prison
    15258: Indulged Darklord
    21432: Kaibaman the Legend
    19470: Keaf, Murk of the Ghoti
    15014: Loptr, Shadow of the Generaider Bosses
    22156: Magnet Bonding
    5900: Manju of the Ten Thousand Hands
    17801: Mereologic Aggregator
    12263: 'Number 77: The Seven Sins'
    18188: 'Number C62: Neo Galaxy-Eyes Prime Photon Dragon'
    19521: Prayers of the Voiceless Voice
    20535: Primite Roar
    5005: Ring of Destruction
    16748: Rite of Aramesir
    22120: Royal Archfiend
    11990: Scarlight Red Dragon Archfiend
    19492: Skull Guardian, Protector of the Voiceless Voice
    20772: Snake-Eyes Doomed Dragon
    19467: Snake-Eyes Poplar
    4898: Snatch Steal
    19014: Soul Resonator
    20029: Spell Card "Monster Reborn"
    17063: Springans Kitt
    18734: Stake your Soul!
    13629: The Sanctified Darklord
    19419: Tistina, the Divinity that Defies Darkness
    18165: Vala, Seidhr of the Generaider Bosses
    18730: Vanquish Soul Dr. Mad Love
    18729: Vanquish Soul Heavy Borger
    16749: Water Enchantress of the Temple
    18035: Zep, Ruby of the Ghoti
  3:
    21465: Artmage Academic Arcane Arts Acropolis
    21443: Artmage Diactorus
    21468: Artmage Vandalism -Assault-
    16636: Astral Kuriboh
    11123: Black Rose Moonlight Dragon
    8815: Black-Winged Dragon
    16842: Blue-Eyes Tyrant Dragon
    19016: Bone Archfiend
    10437: Breakthrough Skill
    6502: Broww, Huntsman of Dark World
    15005: Buzzsaw Shark
    21184: Chasma, Dragon Ruler of Auroras
    18839: Chimera Fusion
    7403: Chimeratech Fortress Dragon
    17625: Clockwork Night
    12464: Cosmic Cyclone
    12608: Crystron Smiger
    12756: Crystron Sulfefnir
    20758: Crystron Tristaros
    6390: Cyber Dragon
    10870: Cyber Dragon Nova
    6980: D.D. Crow
    13978: Danger! Bigfoot!
    13980: Danger! Chupacabra!
    14068: Danger! Dogman!
    14069: Danger! Mothman!
    14351: Danger! Ogopogo!
    14067: Danger! Thunderbird!
    16194: Despian Tragedy
    20280: Divine Golden Shadow Dragon Dragluxion
    15239: Dogmatika Ecclesia, the Virtuous
    21824: DoomZ Command "D.O.O.M.D.U.R.G."
    21823: DoomZ Raiders
    21811: DoomZ XII End - Drastrius
    21774: DoomZ XII Zero - Drastea
    17481: Draco-Utopian Aura
    21364: Dracotail Flame
    10590: Dragon Shrine
    20236: Dragon's Light and Darkness
    18432: Duality
    22144: Ecclesia and the Dark Dragon
    21185: Eclipse, Dragon Ruler of Catastrophes
    15332: Egyptian God Slime
    6784: Elemental HERO Stratos
    20193: Elzette of the White Forest
    20196: Fiendsmith Engraver
    20240: Fiendsmith's Tract
    10345: Fire King High Avatar Garunix
    19873: Fishborg Harpooner
    12780: Flower Cardian Lightflare
    9352: Forbidden Lance
    11114: Galaxy Soldier
    15854: Galaxy-Eyes Cipher X Dragon
    18790: Gazelle the King of Mythical Claws
    14275: Ghost Sister & Spooky Dogwood
    20717: Giant Mimighoul
    20181: Golem that Guards the Millennium Treasures
    18725: Ground Xeno
    18474: Guiding Quem, the Virtuous
    17603: Keldo the Sacred Protector
    20191: Knight Armed Dragon, the Armored Knight Dragon
    8175: Koa'ki Meiru Guardian
    11553: Koa'ki Meiru Overload
    8804: Koa'ki Meiru Sandman
    9284: Koa'ki Meiru Wall
    14875: Kuji-Kiri Curse
    5217: Lightning Vortex
    20780: Lightstorm Dragon
    16392: Lyrilusc - Ensemblue Robin
    14770: Mardel, Generaider Boss of Light
    13292: Metaverse
    21431: Miasma Dragon Tistina
    20232: Millennium Ankh
    20431: Mimighoul Archfiend
    20429: Mimighoul Dragon
    20432: Mimighoul Dungeon
    20433: Mimighoul Maker
    4887: Mirror Force
    18793: Mirror Swordknight
    17604: Mudora the Sword Oracle
    20062: Multi-Universe
    20945: Noh-P.U.N.K. Rising Scale
    5738: Ojama Trio
    16284: Pile Armed Dragon
    16417: Piri Reis Map
    10232: Planet Pathfinder
    21777: Power Patron DoomZ
    4966: Premature Burial
    20536: Primite Drillbeam
    8528: Pseudo Space
    7735: Red Dragon Archfiend
    21150: Regenesis Warrior
    15738: Sacred Tree Beast, Hyperyton
    21620: Sandwich Day
    11002: Santa Claws
    12627: Sauravis, the Ancient and Ascended
    19021: Scarred Dragon Archfiend
    5620: Secret Barrel
    11662: Secret Blast
    21448: Secreterion Dragon
    17751: Shif, Fairy of the Ghoti
    19844: Silent Magician Zero
    11116: Tachyon Transmigration
    18199: Tally-ho! Springans
    14646: Tenyi Spirit - Ashuna
    17755: The Most Distant, Deepest Depths
    6278: Threatening Roar
    9702: Tour Guide From the Underworld
    19893: Turn Silence
    17469: Ultimate Slayer
    18732: Vanquish Soul Caesar Valius
    17419: Vernusylph of the Awakening Forests
    15489: Virtual World Mai-Hime - Lulu
    9229: Vision HERO Vyon
    19015: Vision Resonator
    13145: White Aura Whale
  2:
    21037: Anubis the Last Judge
    21044: Apophis the Serpent
    17728: Apophis the Swamp Deity
    10766: Aratama
    19372: Centur-Ion Primera
    6707: Dimensional Fissure
    21038: Divine Serpent Apophis
    15304: Dogmatika Punishment
    21845: Dominus Spiral
    15123: Eldlich the Golden Lord
    22116: Elfnote Lucina
    22117: Elfnote Tinia
    19497: Enigmaster Packbit
    10942: Evilswarm Exciton Knight
    16743: Exosister Asophiel
    16736: Exosister Elis
    16742: Exosister Gibrine
    16738: Exosister Irene
    22147: Exosister Karmael
    16741: Exosister Kaspitell
    17427: Exosister Martha
    17478: Exosister Returnia
    16739: Exosister Sophia
    16737: Exosister Stella
    16747: Exosister Vadis
    17157: Exosisters Magnifica
    19721: Full Armored Utopic Ray Lancer
    20437: Heavy Polymerization
    6693: Herald of Green Light
    9131: Medallion of the Ice Barrier
    5433: Mirage of Nightmare
    19621: Mirror Mage of the Ice Barrier
    13454: Mudragon of the Swamp
    20764: Mulcharmy Meowls
    4909: Mystical Space Typhoon
    10658: 'Number 104: Masquerade'
    13296: Ojama Duo
    8993: Pot of Duality
    22167: Radiant Typhoon Ascendance
    21783: Radiant Typhoon Fonix, the Great Flame
    21781: Radiant Typhoon Krosea
    21828: Radiant Typhoon Manifestation
    21778: Radiant Typhoon Meghala
    21780: Radiant Typhoon Swen
    15829: Revealer of the Ice Barrier
    18490: Sakitama
    9278: Skull Meister
    14180: Superdreadnought Rail Cannon Juggernaut Liebe
    21035: The Man with the Mark
    14356: Time Thief Redoer
    13019: Tornado Dragon
    21459: Vallon, the Super Psy Skyblaster
  1:
    18427: Assault Synchron
    21805: Bramble Rose Dragon
    5724: Butterfly Dagger - Elma
    19373: Centur-Ion Trudea
    15130: Conquistador of the Golden Land
    10004: Constellar Ptolemy M7
    12450: Coral Dragon
    14328: Crackdown
    5162: Creature Swap
    12321: Crystal Wing Synchro Dragon
    21209: Curse of Diabell
    15124: Cursed Eldland
    20190: Dark End Evaporation Dragon
    20803: Delta of Invitation
    7620: Demise of the Land
    21149: Diabellze the White Witch
    14288: Dingirsu, the Orcust of the Evening Star
    16873: Dinomorphia Domain
    17188: Dinomorphia Frenzy
    18539: Dinomorphia Intact
    21792: Dogmatika Fleurdelis, the Thunderbolt
    14662: Draco Berserker of the Tenyi
    21747: Dragon Gate
    20784: Eclipse Twins
    15125: Eldlixir of Black Awakening
    15127: Eldlixir of Scarlet Sanguine
    22118: Elfnote Fortuna
    22143: Elfnote Seraphim Strelitzia
    22159: 'Elfnotes: Welcome Home'
    13349: Eva
    9178: Evigishki Mind Augus
    16745: Exosister Arment
    21173: Fallen Angel of the Golden Land
    21194: Filia Diabell
    20540: Final Bringer of the End Times
    19183: Full Armored Dark Knight Lancer
    20932: Gem-Knight Nepyrim
    19620: Georgius, Swordman of the Ice Barrier
    9182: Gishki Aquamirror
    18211: Gishki Nekromirror
    15831: Hexa Spirit of the Ice Barrier
    15129: Huaquero of the Golden Land
    16473: Hyper Rank-Up-Magic Utopiforce
    8885: Ice Barrier
    18183: Icejade Gymir Aegirine
    11620: Jet Synchron
    21180: Juraishin, the Cursed Thunder God
    21953: Kewl Tune Mix
    21955: Kewl Tune Reco
    21958: Kewl Tune Remix
    21959: Kewl Tune RS
    21957: Kewl Tune Track Maker
    19619: Lancea, Ancestral Dragon of the Ice Mountain
    7624: Light Barrier
    14853: Light Dragon @Ignister
    20189: Light End Sublimation Dragon
    12453: Luna Light Perfume
    12283: Lunalight Black Sheep
    21416: Lunalight Gold Leo
    12860: Lunalight Kaleido Chick
    12320: Lunalight Leo Dancer
    21464: Lunalight Masquerade
    21442: Lunalight Perfume Dancer
    21417: Lunalight Silver Hound
    14187: Lunalight Yellow Marten
    12955: Lyrilusc - Independent Nightingale
    21036: Merciless Scorpion of Serket
    7714: Mind Master
    16729: Noh-P.U.N.K. Ogre Dance
    16727: Noh-P.U.N.K. Ze Amin
    10457: 'Number 106: Giant Hand'
    9575: 'Number 39: Utopia'
    16424: 'Number 4: Stealth Kragen'
    10323: 'Number 69: Heraldry Crest'
    11766: 'Number S39: Utopia the Lightning'
    15530: Phantom Knights' Rank-Up-Magic Force
    11169: Ra's Disciple
    21842: Radiant Typhoon Mandate
    21782: Radiant Typhoon Varuroon, the Vibrant Vortex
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
    15029: Ravenous Crocodragon Archethys
    19511: Rise Rank-Up-Magic Raidraptor's Force
    17375: Runick Destruction
    17374: Runick Flashing Fire
    17381: Runick Fountain
    17376: Runick Freezing Curses
    17377: Runick Slumber
    4916: Senju of the Thousand Hands
    21177: Snake-Eyes Vengeance Dragon
    7734: Stardust Dragon
    11753: Statue of Anguish Pattern
    13077: Supreme King Dragon Starving Venom
    16256: Synchro Overtake
    5231: Temple of the Kings
    21612: The Gaze of Timaeus
    12203: The Phantom Knights of Break Sword
    12644: The Phantom Knights' Rank-Up-Magic Launch
    15487: Tri-Brigade Fraktall
    15834: Trishula, Zero Dragon of the Ice Barrier
    21043: Verdict of Anubis
    14851: Wind Pegasus @Ignister
    19182: Xyz Armor Fortress
    19181: Xyz Armor Torpedo
