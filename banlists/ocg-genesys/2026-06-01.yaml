name: OCG Genesys list of 2026-06-01
effective: 2026-06-01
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
  35:
    7747: Emergency Teleport
    10418: Fire Formation - Tenki
    4844: Pot of Greed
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
  24:
    15524: Divine Arsenal AA-ZEUS - Sky Thunder
    20555: Dominus Impulse
  23:
    12950: Ash Blossom & Joyous Spring
    9279: Droll & Lock Bird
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
    21359: Dracotail Arthalion
    18830: Evolzar Lars
    13710: F.A. Dawn Dragster
    19516: Goblin Biker Grand Entrance
    12078: Hot Red Dragon Archfiend Abyss
    20574: Ice Ryzeal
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
    22119: Elfnote Power Patron
  18:
    19825: Fire King Courtier Ulcanix
    21617: Mikanko Shinbu - Noble Twins
    7445: Super Polymerization
    21616: Uzuhime the Manifested Mikanko
  17:
    13631: Infinite Impermanence
  16:
    16525: Masquerade the Blazing Dragon
    8732: Trishula, Dragon of the Ice Barrier
  15:
    22138: Artmage Non-Finito
    19522: Barrier of the Voiceless Voice
    21610: Dark Magician of Destruction
    14740: Dimension Shifter
    20257: Dominus Purge
    12967: Dragonic Diagram
    16740: Exosister Mikailis
    15299: Forbidden Droplet
    21454: Gagagaga Girl
    18189: Galaxy Photon Dragon
    17449: Gigantic Spright
    19502: Goblin Biker Big Gabonga
    21791: K9-04 Noroi
    21361: Ketu Dracotail
    14906: Magicians' Souls
    17430: Mathmech Circular
    17041: N.As.H. Knight
    17448: P.U.N.K. JAM Dragon Drive
    14144: Pot of Extravagance
    12070: PSY-Framegear Gamma
    21827: Radiant Typhoon Chant
    21829: Radiant Typhoon Vision
    21215: Songs of the Dominators
    20732: Spenta, the Magistus Sealer
    12586: Union Hangar
    9918: Wind-Up Carrier Zenmaity
  14:
    4678: Harpie's Feather Duster
    21961: Kewl Tune Synchro
    20206: Mulcharmy Purulia
    21153: Regenesis Archfiend
    17373: Runick Tip
    22130: Shiina, Twin Tempests of Celestial Thunder
    19184: Super Starslayer TY-PHON - Sky Crisis
  13:
    9244: Blackwing - Zephyros the Elite
    11722: Chaofeng, Phantom of the Yang Zing
    8933: Effect Veiler
    11082: Phantom Fortress Enterblathnir
    21196: Regenesis
    21197: Regenesis Code
    18214: Triple Tactics Thrust
  12:
    13293: Evenly Matched
    22168: Exosister Betrayal
    14876: Lightning Storm
    20500: Mulcharmy Fuwalos
    21779: Radiant Typhoon Eldam
    4861: Solemn Judgment
  11:
    11878: Elder Entity N'tss
    12800: Foolish Burial Goods
    4891: Heavy Storm
    14741: Nibiru, the Primal Being
    16728: Noh-P.U.N.K. Foxy Tune
    9778: One Day of Peace
    5494: Question
    19160: Vanquish Soul Jiaolong
    18727: Vanquish Soul Razen
  10:
    18504: Bystial Dis Pater
    9154: Different Dimension Ground
    15027: Dragonmaid Sheou
    14968: El Shaddoll Apkallone
    16744: Exosister Pax
    21174: Filia Regis
    22169: Forbidden Crown
    13587: Ghost Belle & Haunted Mansion
    15022: Ghost Mourner & Moonlit Chill
    6161: Gold Sarcophagus
    10809: Grisaille Prison
    21796: Ichiki Sayori-Hime
    12250: Interrupted Kaiju Slumber
    22146: K9-X "Ripper/M"
    21382: K9-X "Werewolf"
    21956: Kewl Tune Cue
    20944: Lady's Dragonmaid
    19404: Legendary Fire King Ponix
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
    12337: Pre-Preparation of Rites
    18003: Purrely
    18524: Purrely Sleepy Memory
    21362: Rahu Dracotail
    18809: Rescue-ACE Preventer
    11493: Ritual Beast Tamer Elder
    4866: Royal Decree
    15310: Shaddoll Schism
    12187: Solemn Strike
    19631: Spiritual Beast Tamer Lara
    17457: Spright Starter
    16539: Swordsoul Emergence
    19533: The Black Goat Laughs
    10600: Totem Bird
    21040: Treasures of the Kings
    22145: Zalen the Shackled Dragon
  9:
    17746: Garura, Wings of Resonant Life
    11708: Ghost Ogre & Snow Rabbit
    21954: Kewl Tune Clip
    21419: Medius the Pure
  8:
    7752: Book of Eclipse
    5432: Book of Moon
    13896: Dinowrestler Pankratops
    10522: Tempest, Dragon Ruler of Storms
    21466: Theorealize
    10520: Tidal, Dragon Ruler of Waterfalls
  7:
    11851: Chicken Game
    13979: Danger! Nessie!
    13981: Danger!? Jackalope?
    14070: Danger!? Tsuchinoko?
    14742: Dark Ruler No More
    21358: Dracotail Mululu
    21216: Dragon's Mind
    19398: Fire King High Avatar Kirin
    10642: Flying "C"
    20533: Goblin Biker Grand Breakout
    18666: Golden Cloud Beast - Malong
    8824: Into the Void
    5637: Left Arm Offering
    14744: Mathmech Sigma
    17801: Mereologic Aggregator
    12071: PSY-Framegear Delta
    12072: PSY-Framegear Epsilon
    18481: Purrelyly
    4343: Raigeki
    21151: Regenesis Sage
    12364: Return of the Dragon Lords
    13671: Sky Striker Mobilize - Engage!
    12047: Speedroid Terrortop
    5474: Toon Table of Contents
    19049: Transaction Rollback
    21489: Trap Holic
    4895: Upstart Goblin
  6:
    4860: Change of Heart
    12464: Cosmic Cyclone
    6980: D.D. Crow
    4342: Dark Hole
    18034: Destructive Daruma Karma Cannon
    17603: Keldo the Sacred Protector
    17604: Mudora the Sword Oracle
    20945: Noh-P.U.N.K. Rising Scale
    20041: Spell Card "Soul Exchange"
    17469: Ultimate Slayer
  5:
    15994: Albion the Branded Dragon
    7570: Allure of Darkness
    21037: Anubis the Last Judge
    21044: Apophis the Serpent
    17728: Apophis the Swamp Deity
    10766: Aratama
    10521: Blaster, Dragon Ruler of Infernos
    13780: Celestial Observatory
    20759: Crystron Sulfador
    17986: Dark World Archives
    7002: Dark World Dealings
    12724: Darklord Ixchel
    6707: Dimensional Fissure
    21038: Divine Serpent Apophis
    15304: Dogmatika Punishment
    21845: Dominus Spiral
    15311: Dragonmaid Tidying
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
    8213: Forbidden Chalice
    19721: Full Armored Utopic Ray Lancer
    12106: Gameciel, the Sea Turtle Kaiju
    9712: Grapha, Dragon Lord of Dark World
    17988: Grapha, Dragon Overlord of Dark World
    20480: Heart of the Blue-Eyes
    20437: Heavy Polymerization
    6693: Herald of Green Light
    7673: Herald of Orange Light
    18473: Icejade Ran Aegirine
    21754: Illusion Gate
    19535: Iron Thunder
    21379: K9-ØØ Lupis
    5496: Lava Golem
    16516: Lord of the Heavenly Prison
    16390: Lyrilusc - Beryl Canary
    9131: Medallion of the Ice Barrier
    5539: Metamorphosis
    5433: Mirage of Nightmare
    19621: Mirror Mage of the Ice Barrier
    13454: Mudragon of the Swamp
    4909: Mystical Space Typhoon
    21444: Nerva the Power Patron of Creation
    10658: 'Number 104: Masquerade'
    4837: Polymerization
    8993: Pot of Duality
    8492: Preparation of Rites
    22167: Radiant Typhoon Ascendance
    21783: Radiant Typhoon Fonix, the Great Flame
    21781: Radiant Typhoon Krosea
    21828: Radiant Typhoon Manifestation
    21778: Radiant Typhoon Meghala
    21780: Radiant Typhoon Swen
    11022: Rank-Up-Magic Argent Chaos Force
    12330: Rank-Up-Magic Skip Force
    12214: Rank-Up-Magic Soul Shave Force
    10519: Redox, Dragon Ruler of Boulders
    17992: Rescue-ACE Air Lifter
    17991: Rescue-ACE Impulse
    11829: Retaliating "C"
    15829: Revealer of the Ice Barrier
    18490: Sakitama
    17044: Seventh Ascension
    20282: Seventh Tachyon
    20194: Silvy of the White Forest
    9278: Skull Meister
    16555: Small World
    11411: Solemn Scolding
    9008: Solemn Warning
    19376: Stand Up Centur-Ion!
    11292: Star Seraph Scepter
    11294: Star Seraph Sovereignty
    18009: Stray Purrely Street
    13459: Subterror Guru
    9963: Superdreadnought Rail Cannon Gustav Max
    14180: Superdreadnought Rail Cannon Juggernaut Liebe
    16491: Swordsoul Strategist Longyuan
    16528: Swordsoul Supreme Sovereign - Chengying
    22090: The Dragon that Devours the Dogma
    9715: The Gates of Dark World
    21035: The Man with the Mark
    14356: Time Thief Redoer
    13019: Tornado Dragon
    5114: Torrential Tribute
    7248: Trade-In
    17062: Tri-Brigade Mercourier
    12175: Twin Twisters
    21459: Vallon, the Super Psy Skyblaster
  4:
    7187: A Hero Lives
    17039: Abyss Shark
    7898: Black Rose Dragon
    15130: Conquistador of the Golden Land
    10004: Constellar Ptolemy M7
    12450: Coral Dragon
    14328: Crackdown
    12321: Crystal Wing Synchro Dragon
    21209: Curse of Diabell
    15124: Cursed Eldland
    20803: Delta of Invitation
    21149: Diabellze the White Witch
    14288: Dingirsu, the Orcust of the Evening Star
    21792: Dogmatika Fleurdelis, the Thunderbolt
    14662: Draco Berserker of the Tenyi
    21747: Dragon Gate
    20784: Eclipse Twins
    15125: Eldlixir of Black Awakening
    15127: Eldlixir of Scarlet Sanguine
    22118: Elfnote Fortuna
    22143: Elfnote Seraphim Strelitzia
    22159: 'Elfnotes: Welcome Home'
    16745: Exosister Arment
    21173: Fallen Angel of the Golden Land
    21194: Filia Diabell
    20540: Final Bringer of the End Times
    22133: First Penguin
    19183: Full Armored Dark Knight Lancer
    15057: Fusion Deployment
    20932: Gem-Knight Nepyrim
    19620: Georgius, Swordman of the Ice Barrier
    21203: Gordian Slicer
    15831: Hexa Spirit of the Ice Barrier
    15129: Huaquero of the Golden Land
    8885: Ice Barrier
    18183: Icejade Gymir Aegirine
    21180: Juraishin, the Cursed Thunder God
    21953: Kewl Tune Mix
    21955: Kewl Tune Reco
    21958: Kewl Tune Remix
    21959: Kewl Tune RS
    21957: Kewl Tune Track Maker
    18192: Laevatein, Generaider Boss of Shadows
    19619: Lancea, Ancestral Dragon of the Ice Mountain
    14853: Light Dragon @Ignister
    12453: Luna Light Perfume
    12283: Lunalight Black Sheep
    21416: Lunalight Gold Leo
    12860: Lunalight Kaleido Chick
    12320: Lunalight Leo Dancer
    21464: Lunalight Masquerade
    21442: Lunalight Perfume Dancer
    21417: Lunalight Silver Hound
    14187: Lunalight Yellow Marten
    21036: Merciless Scorpion of Serket
    4842: Monster Reborn
    16729: Noh-P.U.N.K. Ogre Dance
    16727: Noh-P.U.N.K. Ze Amin
    10457: 'Number 106: Giant Hand'
    9575: 'Number 39: Utopia'
    16424: 'Number 4: Stealth Kragen'
    21453: 'Number F0: Utopic Future Zexal'
    11766: 'Number S39: Utopia the Lightning'
    21842: Radiant Typhoon Mandate
    21782: Radiant Typhoon Varuroon, the Vibrant Vortex
    15029: Ravenous Crocodragon Archethys
    17375: Runick Destruction
    17374: Runick Flashing Fire
    17381: Runick Fountain
    17376: Runick Freezing Curses
    17377: Runick Slumber
    21177: Snake-Eyes Vengeance Dragon
    4898: Snatch Steal
    7734: Stardust Dragon
    11753: Statue of Anguish Pattern
    20477: Surfacing Big Jaws
    16256: Synchro Overtake
    5231: Temple of the Kings
    11275: The Monarchs Stormforth
    12203: The Phantom Knights of Break Sword
    11927: The Winged Dragon of Ra - Sphere Mode
    15487: Tri-Brigade Fraktall
    15834: Trishula, Zero Dragon of the Ice Barrier
    21043: Verdict of Anubis
    17782: Vernusylph of the Misting Seedlings
    14851: Wind Pegasus @Ignister
    19182: Xyz Armor Fortress
    19181: Xyz Armor Torpedo
  3:
    17253: Accel Synchro Stardust Dragon
    15502: Alpha, the Master of Beasts
    21456: Argostars - Adventurous Arion
    21199: Argostars - Giantslaying
    20749: Argostars - Glorious Adra
    21468: Artmage Vandalism -Assault-
    21469: Artmage Varnish -Alteration-
    16636: Astral Kuriboh
    17767: Blazing Cartesia, the Virtuous
    16541: Branded in High Spirits
    6502: Broww, Huntsman of Dark World
    11263: Castel, the Skyblaster Musketeer
    19375: Centur-Ion Legatia
    15012: Chamber Dragonmaid
    5914: Compulsory Evacuation Device
    9824: Constellar Pleiades
    13978: Danger! Bigfoot!
    13980: Danger! Chupacabra!
    14068: Danger! Dogman!
    14069: Danger! Mothman!
    14351: Danger! Ogopogo!
    14067: Danger! Thunderbird!
    13650: Dhampir Vampire Sheridan
    21148: Diabellstar Vengeance
    21039: Divine Scorpion Beast of Serket
    15239: Dogmatika Ecclesia, the Virtuous
    12038: Dogoran, the Mad Flame Kaiju
    21364: Dracotail Flame
    20236: Dragon's Light and Darkness
    14766: Dragonmaid Hospitality
    18432: Duality
    18849: Duelist Genesis
    22144: Ecclesia and the Dark Dragon
    15731: Eldlich the Mad Golden Lord
    21214: Eldlixir of the Glorious Golden Land
    22173: 'Elfnotes: Rhapsodia of Madness'
    15245: Fallen of Albaz
    9352: Forbidden Lance
    15366: Fossil Warrior Skull Knight
    19213: Full-Armored Xyz
    19403: Garunix Eternity, Hyang of the Fire Kings
    20934: Gem-Knight Dispersion
    8573: General Raiho of the Ice Barrier
    14275: Ghost Sister & Spooky Dogwood
    18178: Granguignol the Dusk Dragon
    18474: Guiding Quem, the Virtuous
    14765: House Dragonmaid
    16542: Icejade Cradle
    16493: Incredible Ecclesia, the Virtuous
    12249: Jizukiru, the Star Destroying Kaiju
    21962: JJ "Kewl Tune"
    14776: Jormungandr, Generaider Boss of Eternity
    20929: Jurrac Astero
    8577: Jurrac Meteor
    21960: Kewl Tune Loudness War
    14761: Kitchen Dragonmaid
    20191: Knight Armed Dragon, the Armored Knight Dragon
    8175: Koa'ki Meiru Guardian
    11553: Koa'ki Meiru Overload
    8804: Koa'ki Meiru Sandman
    9284: Koa'ki Meiru Wall
    12039: Kumongous, the Sticky String Kaiju
    21479: Layer 19 "Sudden Incursion! Super Quantum Black!!"
    14186: Lunalight Emerald Bird
    12319: Lunalight Panther Dancer
    14185: Lunalight Sabre Dancer
    11057: Madolche Anjelly
    10154: Madolche Magileine
    14100: Madolche Petingcessoeur
    10270: Madolche Queen Tiaramisu
    14289: Madolche Teacher Glassouffle
    15563: Mahaama the Fairy Dragon
    13292: Metaverse
    20232: Millennium Ankh
    21426: Mind Procedure
    21048: Minimalian
    20062: Multi-Universe
    18010: My Friend Purrely
    16411: Noble Knight's Shield-Bearer
    10933: 'Number 101: Silent Honor ARK'
    9861: 'Number 11: Big Eye'
    11606: 'Number 81: Superdreadnought Rail Cannon Super Dora'
    5738: Ojama Trio
    20946: P.U.N.K. JAM FEVER!
    12094: Pantheism of the Monarchs
    14763: Parlor Dragonmaid
    10232: Planet Pathfinder
    12870: Predaplant Dragostapelia
    4966: Premature Burial
    20754: Primite Dragon Ether Beryl
    8528: Pseudo Space
    18013: Purrely Delicious Memory
    18011: Purrely Happy Memory
    18012: Purrely Pretty Memory
    18014: Purrelyeap!?
    12540: Red Nova
    21211: Regenesis Birth
    21150: Regenesis Warrior
    21620: Sandwich Day
    12627: Sauravis, the Ancient and Ascended
    20217: Silvera, Wolf Tamer of the White Forest
    10718: Skypalace Gangaridai
    15830: Speaker for the Ice Barriers
    21155: Spectral, Dragon Ruler of Flickers
    12628: Starving Venom Fusion Dragon
    16425: Stealth Kragen Spawn
    12218: Super Quantal Fairy Alphan
    21435: Super Quantal Fairy Zetan
    21436: Super Quantum Black Layer
    12217: Super Quantum Blue Layer
    14263: Super Quantum White Layer
    11581: Tenacity of the Monarchs
    14646: Tenyi Spirit - Ashuna
    21429: Tessera the Primal Squire
    21473: The Monarchs Revolt
    12390: Thunder King, the Lightningstrike Kaiju
    15272: Titaniklad the Ash Dragon
    9702: Tour Guide From the Underworld
    13965: Trap Trick
    17418: Vernusylph of the Flourishing Hills
    15489: Virtual World Mai-Hime - Lulu
    13634: Waking the Dragon
    15832: Winds Over the Ice Barrier
  2:
    19372: Centur-Ion Primera
    20764: Mulcharmy Meowls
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
    7624: Light Barrier
    20189: Light End Sublimation Dragon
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
    13077: Supreme King Dragon Starving Venom
    21612: The Gaze of Timaeus
    12644: The Phantom Knights' Rank-Up-Magic Launch
    14309: World Legacy Monstrosity
