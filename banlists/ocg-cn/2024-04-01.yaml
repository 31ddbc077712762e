name: Chinese list of 2024-04-01
effective: 2024-04-01
source: DawnbrandBots/yaml-yugi-limit-regulation
forbidden:
  4426: Cyber-Stein
  14130: Guardragon Agarpain
  14128: Guardragon Elpy
  13597: Knightmare Mermaid
  14314: Mystic Mine
  4844: Pot of Greed
  17451: Spright Elf
  17444: Tearlaments Kitkallos
  12960: True King of All Calamities
  9153: Vanity's Emptiness
  16751: Wandering Gryphon Rider
limited:
  17764: Bystial Druiswurm
  17762: Bystial Magnamhut
  4821: Card Destruction
  14627: Crossout Designator
  13508: Crystron Halqifibrax
  15524: Divine Arsenal AA-ZEUS - Sky Thunder
  18845: EMERGENCY!
  5236: Foolish Burial
  6161: Gold Sarcophagus
  4678: Harpie's Feather Duster
  13507: Heavymetalfoes Electrumite
  6901: Instant Fusion
  17768: Kashtira Fenrir
  4842: Monster Reborn
  15756: Pot of Prosperity
  18204: Pressured Planet Wraitsoth
  17462: Primeval Planet Perlereino
  12070: PSY-Framegear Gamma
  12074: PSY-Framelord Omega
  18524: Purrely Sleepy Memory
  13622: Red Reboot
  5328: Reinforcement of the Army
  17381: Runick Fountain
  12978: Set Rotation
  5740: Skill Drain
  13674: Sky Striker Mecha - Hornet Drones
  12047: Speedroid Terrortop
  17416: Tearlaments Havnis
  17417: Tearlaments Reinoheart
  5537: Terraforming
semi-limited:
  16243: Branded Opening
  13619: Called by the Grave
  7747: Emergency Teleport
  12800: Foolish Burial Goods
  14304: Fusion Destiny
  15010: Girsu, the Orcust Mekk-Knight
  7673: Herald of Orange Light
  17769: Kashtira Unicorn
  9271: Mask Change II
  12465: Pot of Desires
  18013: Purrely Delicious Memory
  17992: Rescue-ACE Air Lifter
  16748: Rite of Aramesir
  5622: Rivalry of Warlords
  17414: Tearlaments Merrli
  17415: Tearlaments Scheiren
  12801: That Grass Looks Greener
  13447: There Can Be Only One
  13923: Thunder Dragon Colossus
