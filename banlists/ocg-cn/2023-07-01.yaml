name: Chinese list of 2023-07-01
effective: 2023-07-01
source: DawnbrandBots/yaml-yugi-limit-regulation
forbidden:
  14130: Guardragon Agarpain
  13597: Knightmare Mermaid
  4844: Pot of Greed
  12960: True King of All Calamities
  9153: Vanity's Emptiness
  16751: Wandering Gryphon Rider
limited:
  7423: Armageddon Knight
  4821: Card Destruction
  14627: Crossout Designator
  13508: Crystron Halqifibrax
  15524: Divine Arsenal AA-ZEUS - Sky Thunder
  5236: Foolish Burial
  15010: Girsu, the Orcust Mekk-Knight
  6161: Gold Sarcophagus
  4678: Harpie's Feather Duster
  13507: Heavymetalfoes Electrumite
  6901: Instant Fusion
  13292: Metaverse
  4842: Monster Reborn
  14314: Mystic Mine
  12070: PSY-Framegear Gamma
  13622: Red Reboot
  5328: Reinforcement of the Army
  12978: Set Rotation
  13674: Sky Striker Mecha - Hornet Drones
  12047: Speedroid Terrortop
  5537: Terraforming
semi-limited:
  16243: Branded Opening
  13619: Called by the Grave
  7747: Emergency Teleport
  10418: Fire Formation - Tenki
  14304: Fusion Destiny
  15286: Nadir Servant
  12465: Pot of Desires
  16748: Rite of Aramesir
  17381: Runick Fountain
  14240: Salamangreat Gazelle
  5740: Skill Drain
  13671: Sky Striker Mobilize - Engage!
  12801: That Grass Looks Greener
  13923: Thunder Dragon Colossus
  13907: Thunder Dragonhawk
