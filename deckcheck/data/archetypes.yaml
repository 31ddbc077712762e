# What players call decks, where that is not the source's name of a series. The table is model-labelled.

# A deck's name, with the series and the cards that count for it.
names:
  "@Ignister": [A.I.]
  Agent: [The Agent]
  Blue-Eyes: [with Eyes of Blue]
  Branded: [Despia, Albaz Dragon]
  Burn: [Secret Barrel, Just Desserts, Ojama Trio, Chain Strike, Ceasefire, Wave-Motion Cannon, Stealth Bird, Magic Cylinder,
    Balance of Judgment, Secret Blast, Accumulated Fortune, Des Koala, Bad Reaction to Simochi, Gift Card, Darklord Nurse Reficule]
  Chaos: [Chaos Sorcerer, Black Luster Soldier - Envoy of the Beginning, Chaos Emperor Dragon - Envoy of the End,
    Yata-Garasu]
  Cyber Dragon: [Chimeratech, Cyber Emergency, Cyber Repair Plant, Cyberload Fusion, Power Bond]
  D/D/D: [D/D, Dark Contract]
  Dark Magician: [Magician's Rod, Dark Magical Circle, Eternal Soul, Soul Servant, Magician's Salvation, Secrets of Dark Magic]
  Dinosaur: [Evolution Pill, Souleating Oviraptor, Babycerasaurus, Petiteranodon, Ultimate Conductor Tyranno, Miscellaneousaurus,
    Animadorned Archosaur, Lost World]
  Dragon Link: [Rokket, Borrel, Starliege, Chaos Space, Black Dragon Collapserpent, White Dragon Wyverburster, Quick Launch]
  Eldlich: [Golden Land, Eldlixir, Cursed Eldland]
  Endymion: [Mythical Beast]
  Evilswarm: [lswarm]
  Exodia: [Forbidden One]
  Fluffal: [Frightfur, Edge Imp]
  Goat Control: [Scapegoat, Metamorphosis, Thousand-Eyes Restrict, Tsukuyomi]
  Gravekeeper's: [Necrovalley]
  HERO: [Elemental HERO, Destiny HERO, Vision HERO, Masked HERO, Evil HERO, Xtra HERO]
  Invoked: [Aleister]
  Live☆Twin: [Evil★Twin, Ki-sikil, Lil-la]
  Numeron: [Numeron Gate]
  Pendulum Magician: [Wisdom-Eye Magician, Harmonizing Magician, Purple Poison Magician, Double Iris Magician,
    Black Fang Magician, Oafdragon Magician, Dragonpit Magician, Star Pendulumgraph, Time Pendulumgraph, Pendulum Call]
  Phantom Knights: [The Phantom Knights]
  Sacred Beast: [Phantasm]
  Six Samurai: [Legendary Six Samurai, Secret Six Samurai, Shien]
  Sky Striker: [Sky Striker Ace]
  SPYRAL: [SPYRAL GEAR, SPYRAL MISSION]
  Stun: [Inspector Boarder, Fossil Dyna Pachycephalo, Barrier Statue, Moon Mirror Shield, Thunder King Rai-Oh]
  Synchron: [Junk, Stardust]
  TeleDAD: [Dark Armed Dragon, Krebons, Emergency Teleport, Destiny Draw, Destiny HERO - Malicious]
  Tellarknight: [tellarknight]
  Tenpai Dragon: [Sangen]
  Umi: [Kairyu-Shin, Sea Stealth, Electric Jellyfish, Fish Sonar]
  Utopia: [ZW -, Zexal]
  Virtual World: [Virtual World Gate]

# These are often a part of another deck, so they count for less.
engines: [Adventurer, Branded, Bystial, Cyber, Danger!, Dogmatika, Fiendsmith, Herald, Horus, Impcantation, Kaiju, Kashtira,
  Azamina, Sinful Spoils, Diabell, PSY-Frame, Stun, TeleDAD, Archfiend, Rose, Galaxy, Abyss-, Goblin, Guardian, Crystal]

# These name no deck: staples, parts of names, and the source's own groupings.
ignored: ['"C"', -Eyes Dragon, Attribute Booster, Attribute Knight, Attribute Reptile, Attribute Spirit, Attribute Summoner,
  Book of, Call of the Haunted, Death, Gem Dragon, Change, Chaos, Counter, Cyclone, Cynet, D.D., Dark counterpart, Designator, Dominus, Drain, Duel winner, Ecclesia, Evolving Numbers,
  Fairy Tale, Fan-Made Cards, Field Searcher, Fire Formation, Foolish, Forbidden, From the Underworld, Fusion, Greed, Heart, Hole, Jar,
  King, Knightmare, Konami Arcade Games, LV, Magician, Mirror Trap, Mulcharmy, Number, Number C, Number 10X, Pendulum, Polymerization, Prophecy, Raigeki,
  Rank-Up-Magic, Recolored counterpart, Rites, roid, Royal, Saber, Signature move, Solemn, Synchro, Trap Hole, Trap Monster,
  Treasure Cards, Type Booster, Type Destroyer, Utopic, Virus, Void, Warrior, White, Xyz, Yo-kai Girl, Zombie counterpart]
