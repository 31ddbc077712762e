name: Chinese list of 2025-04-01
effective: 2025-04-01
source: DawnbrandBots/yaml-yugi-limit-regulation
forbidden:
  10354: Abyss Dweller
  11195: Artifact Scythe
  12108: Beatrice, Lady of the Eternal
  4426: Cyber-Stein
  14130: Guardragon Agarpain
  14128: Guardragon Elpy
  12080: Hot Red Dragon Archfiend King Calamity
  5605: Kaiser Colosseum
  13597: Knightmare Mermaid
  14314: Mystic Mine
  4844: Pot of Greed
  17451: Spright Elf
  7652: Summon Limit
  17444: Tearlaments Kitkallos
  12960: True King of All Calamities
  9153: Vanity's Emptiness
  16751: Wandering Gryphon Rider
limited:
  7570: Allure of Darkness
  19027: Bonfire
  17764: Bystial Druiswurm
  17762: Bystial Magnamhut
  4821: Card Destruction
  14627: Crossout Designator
  13508: Crystron Halqifibrax
  19148: Diabellstar the Black Witch
  14740: Dimension Shifter
  18845: EMERGENCY!
  20575: Ext Ryzeal
  5236: Foolish Burial
  7934: Gozen Match
  4678: Harpie's Feather Duster
  13507: Heavymetalfoes Electrumite
  6901: Instant Fusion
  17768: Kashtira Fenrir
  17769: Kashtira Unicorn
  20584: Maliss <P> Dormouse
  4842: Monster Reborn
  15756: Pot of Prosperity
  18204: Pressured Planet Wraitsoth
  17462: Primeval Planet Perlereino
  12070: PSY-Framegear Gamma
  12074: PSY-Framelord Omega
  13622: Red Reboot
  5328: Reinforcement of the Army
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
  20572: Sword Ryzeal
  17416: Tearlaments Havnis
  17417: Tearlaments Reinoheart
  19859: Tenpai Dragon Chundra
  5537: Terraforming
  12801: That Grass Looks Greener
  13447: There Can Be Only One
  19196: 'WANTED: Seeker of Sinful Spoils'
semi-limited:
  13619: Called by the Grave
  7747: Emergency Teleport
  20196: Fiendsmith Engraver
  20240: Fiendsmith's Tract
  12800: Foolish Burial Goods
  14304: Fusion Destiny
  6161: Gold Sarcophagus
  7673: Herald of Orange Light
  9271: Mask Change II
  9455: Maxx "C"
  12465: Pot of Desires
  18524: Purrely Sleepy Memory
  17992: Rescue-ACE Air Lifter
  12047: Speedroid Terrortop
  17414: Tearlaments Merrli
  17415: Tearlaments Scheiren
