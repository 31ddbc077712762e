name: OCG list of 2019-10-01
effective: 2019-10-01
source: YGOJSON, with the corrections in corrections.yaml
forbidden:
  5195: Amazoness Archer
  8090: Ancient Fairy Dragon
  12412: Blackwing - Gofu the Vague Shadow
  11173: Blackwing - Steam the Cloak
  10521: Blaster, Dragon Ruler of Infernos
  5724: Butterfly Dagger - Elma
  4518: Cannon Soldier
  7435: Cannon Soldier MK-2
  5123: Card of Safe Return
  4860: Change of Heart
  5127: Cold Wave
  4900: Confiscation
  4913: Cyber Jar
  6654: Dandylion
  4901: Delinquent Duo
  5906: Dimension Fusion
  6458: Divine Sword - Phoenix Blade
  9957: Eclipse Wyvern
  11207: Elder Entity Norden
  5371: Fiber Jar
  13082: Firewall Dragon
  8318: Fishborg Blaster
  12354: Gandora-X the Dragon of Demolition
  4910: Giant Trunade
  9095: Glow-Up Bulb
  4812: Graceful Charity
  14130: Guardragon Agarpain
  4891: Heavy Storm
  13598: Knightmare Goblin
  13597: Knightmare Mermaid
  5406: Last Turn
  4885: Last Will
  9821: Lavalval Chain
  8440: Level Eater
  6708: Life Equalizer
  9874: M-X-Saber Invoker
  6444: Magical Explosion
  5657: Magical Scientist
  11973: Majespecter Unicorn - Kirin
  5285: Makyura the Destructor
  5671: Mass Driver
  12938: Master Peace, the True Dracoslaying King
  5539: Metamorphosis
  7714: Mind Master
  5433: Mirage of Nightmare
  9860: 'Number 16: Shock Master'
  11651: 'Number 95: Galaxy-Eyes Dark Matter Dragon'
  4911: Painful Choice
  11960: Performage Plushfire
  12111: Performapal Monkeyboard
  8159: Phoenixian Cluster Amaryllis
  4844: Pot of Greed
  4966: Premature Burial
  7557: Red-Eyes Darkness Metal Dragon
  10519: Redox, Dragon Ruler of Boulders
  6078: Return from the Different Dimension
  5399: Royal Oppression
  5945: Sixth Sense
  4898: Snatch Steal
  11159: Soul Charge
  10544: Spellbook of Judgment
  7601: Substitoad
  13554: Summon Sorceress
  11725: Tellarknight Ptolemaeus
  4907: The Forceful Sentry
  8733: The Tyrant Neptune
  10520: Tidal, Dragon Ruler of Waterfalls
  4984: Time Seal
  5477: Toon Cannon Soldier
  5446: Trap Dustshoot
  4851: Ultimate Offering
  5868: Victory Dragon
  9742: Wind-Up Hunter
  5375: Yata-Garasu
  12786: Zoodiac Broadbull
  12788: Zoodiac Drident
limited:
  13463: Altergeist Multifaker
  7423: Armageddon Knight
  12906: Astrograph Sorcerer
  6799: Babycerasaurus
  9256: Blaze Fenix, the Burning Bombardment Bird
  4821: Card Destruction
  12907: Chronograph Sorcerer
  13508: Crystron Halqifibrax
  8187: Deep Sea Diva
  7970: Dewloren, Tiger King of the Ice Barrier
  9350: Divine Wind of Mist Valley
  12908: Double Iris Magician
  13030: Draconnet
  12967: Dragonic Diagram
  4027: Exodia the Forbidden One
  5236: Foolish Burial
  8709: Genex Ally Birdman
  6161: Gold Sarcophagus
  7386: Grinder Golem
  12855: Harmonizing Magician
  4678: Harpie's Feather Duster
  13507: Heavymetalfoes Electrumite
  4960: Imperial Order
  8823: Infernity Launcher
  12849: Invoked Mechaba
  4026: Left Arm of the Forbidden One
  4024: Left Leg of the Forbidden One
  7568: Lonefire Blossom
  11809: Luster Pendulum, the Dracoslayer
  9271: Mask Change II
  11168: Mathematician
  13292: Metaverse
  4842: Monster Reborn
  4597: Morphing Jar
  14314: Mystic Mine
  6075: Necroface
  11486: Nekroz of Unicore
  6042: Night Assailant
  9778: One Day of Peace
  11940: Pendulum Call
  11938: Performapal Skullcrobat Joker
  5846: Primal Seed
  12074: PSY-Framelord Omega
  4343: Raigeki
  5328: Reinforcement of the Army
  4025: Right Arm of the Forbidden One
  4023: Right Leg of the Forbidden One
  14240: Salamangreat Gazelle
  13419: Saryuja Skull Dread
  12978: Set Rotation
  13668: Sky Striker Ace - Kagari
  13674: Sky Striker Mecha - Hornet Drones
  13011: Souleating Oviraptor
  12047: Speedroid Terrortop
  12933: Supreme King Dragon Darkwurm
  6615: Symbol of Heritage
  10522: Tempest, Dragon Ruler of Storms
  5537: Terraforming
  13923: Thunder Dragon Colossus
  13907: Thunder Dragonhawk
  9702: Tour Guide From the Underworld
  13107: Trickstar Reincarnation
  9153: Vanity's Emptiness
  10458: White Dragon Wyverburster
  12794: Zoodiac Barrage
  12749: Zoodiac Ratpier
semi-limited:
  7187: A Hero Lives
  12950: Ash Blossom & Joyous Spring
  6904: Chain Strike
  7561: Dark Grepher
  13896: Dinowrestler Pankratops
  12169: Draco Face-Off
  11308: Elemental HERO Shadow Mist
  7747: Emergency Teleport
  8352: Fossil Dig
  12250: Interrupted Kaiju Slumber
  13522: Lady Debug
  8197: One for One
  13288: Personal Spoofing
  12923: Predaplant Ophrys Scorpio
  5530: Reasoning
  4818: Scapegoat
  13675: Sky Striker Mecha - Widow Anchor
  13671: Sky Striker Mobilize - Engage!
  12689: SPYRAL Quik-Fix
  12827: SPYRAL Resort
  7445: Super Polymerization
  12801: That Grass Looks Greener
  13047: Trickstar Candina
