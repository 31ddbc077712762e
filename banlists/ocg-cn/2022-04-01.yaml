name: Chinese list of 2022-04-01
effective: 2022-04-01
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
  5236: Foolish Burial
  15010: Girsu, the Orcust Mekk-Knight
  6161: Gold Sarcophagus
  4678: Harpie's Feather Duster
  13507: Heavymetalfoes Electrumite
  6901: Instant Fusion
  13292: Metaverse
  4842: Monster Reborn
  14314: Mystic Mine
  13622: Red Reboot
  5328: Reinforcement of the Army
  14240: Salamangreat Gazelle
  12978: Set Rotation
  13668: Sky Striker Ace - Kagari
  13674: Sky Striker Mecha - Hornet Drones
  12047: Speedroid Terrortop
  5537: Terraforming
semi-limited:
  13619: Called by the Grave
  15124: Cursed Eldland
  15127: Eldlixir of Scarlet Sanguine
  7747: Emergency Teleport
  10418: Fire Formation - Tenki
  13930: Galatea, the Orcust Automaton
  15286: Nadir Servant
  12465: Pot of Desires
  12070: PSY-Framegear Gamma
  16748: Rite of Aramesir
  13671: Sky Striker Mobilize - Engage!
  12801: That Grass Looks Greener
  13923: Thunder Dragon Colossus
  13907: Thunder Dragonhawk
