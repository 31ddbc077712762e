# Corrections to the roles that the importer tells from card text. They are model-labelled, and cover much-played cards.
hand-trap:
  also:
    - Nibiru, the Primal Being
    - Ghost Ogre & Snow Rabbit
    - Ghost Mourner & Moonlit Chill
    - Ghost Sister & Spooky Dogwood
    - Dimension Shifter
    - PSY-Framegear Gamma
    - PSY-Framegear Delta
    - PSY-Framegear Epsilon
    - Mulcharmy Fuwalos
    - Mulcharmy Purulia
    - Mulcharmy Meowls
    - Dominus Impulse
    - Dominus Purge
    - Dominus Spark
    - Songs of the Dominators
    - Bystial Magnamhut
    - Bystial Druiswurm
    - Bystial Baldrake
    - Bystial Saronir
    - Fantastical Dragon Phantazmay
    - Red Reboot
    - Contact "C"
    - Gorz the Emissary of Darkness
    - Tragoedia
    - Battle Fader
    - Kuriboh
    - Chaos Hunter
    - Gnomaterial
    - Token Collector
  never:
    - Evenly Matched
    - Despian Comedy
    - Magician of Dark Illusion
    - Majesty Pegasus, the Dracoslayer
    - Rescue-ACE Air Lifter
    - Aromaseraphy Angelica
    - Kiwi Magician Girl
    - Nekroz of Trishula
    - NEXT
board-breaker:
  also:
    - Evenly Matched
    - Lightning Storm
    - Divine Arsenal AA-ZEUS - Sky Thunder
    - Super Starslayer TY-PHON - Sky Crisis
    - Book of Eclipse
    - Forbidden Droplet
    - Dark Ruler No More
    - Super Polymerization
    - Triple Tactics Talent
    - Kurikara Divincarnate
    - Dinowrestler Pankratops
    - The Winged Dragon of Ra - Sphere Mode
    - Ultimate Slayer
    - Herald of the Abyss
    - Change of Heart
    - Snatch Steal
    - Mind Control
floodgate:
  also:
    - Anti-Spell Fragrance
    - Mystic Mine
    - Summon Limit
    - Secret Village of the Spellcasters
    - Macro Cosmos
    - Necrovalley
    - Kaiser Colosseum
    - Royal Oppression
    - Soul Drain
    - Gravity Bind
    - Level Limit - Area B
    - Messenger of Peace
    - El Shaddoll Winda
    - Abyss Dweller
    - Dimensional Barrier
    - "Number 41: Bagooska the Terribly Tired Tapir"
    - Thousand-Eyes Restrict
  never:
    - Odd-Eyes Meteorburst Dragon
    - Sangenpai Transcendent Dragion
    - Field Barrier
draw:
  also: [Pot of Duality, Card of Demise, Morphing Jar, "Dekoichi the Battlechanted Locomotive"]
negate:
  also: [Called by the Grave, Forbidden Droplet, Forbidden Chalice, "Phantom Knights' Fog Blade"]
  never: ["Gameciel, the Sea Turtle Kaiju"]
removal:
  also:
    - Book of Moon
    - Ghost Ogre & Snow Rabbit
    - "Nibiru, the Primal Being"
    - "Ice Dragon's Prison"
    - Nobleman of Crossout
    - Ring of Destruction
    - Mirror Force
    - Sakuretsu Armor
    - Dimensional Prison
    - D.D. Warrior Lady
    - Tribe-Infecting Virus
    - Divine Arsenal AA-ZEUS - Sky Thunder
    - Brionac, Dragon of the Ice Barrier
    - Trishula, Dragon of the Ice Barrier
    - Thousand-Eyes Restrict
    - Crush Card Virus
    - Gameciel, the Sea Turtle Kaiju
  never: [Rivalry of Warlords, Gozen Match, There Can Be Only One]
backrow-removal:
  also: [Giant Trunade, Breaker the Magical Warrior, Elemental HERO Stratos]
revival:
  also: [Call of the Haunted, Soul Charge]
hand-control:
  also: [The Forceful Sentry, Don Zaloog, Crush Card Virus]
searcher:
  also: [Small World, Gold Sarcophagus]
  never: [Macro Cosmos, Red Reboot]
steal:
  also: [Creature Swap]
extender:
  also: [Bystial Magnamhut, Bystial Druiswurm, Bystial Saronir, Bystial Baldrake]
send-to-gy:
  also: [Branded Fusion, Painful Choice, That Grass Looks Greener]
