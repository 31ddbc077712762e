name: Chinese list of 2026-07-01
effective: 2026-07-01
source: DawnbrandBots/yaml-yugi-limit-regulation
forbidden:
  10354: Abyss Dweller
  14496: Apollousa, Bow of the Goddess
  11195: Artifact Scythe
  12108: Beatrice, Lady of the Eternal
  17472: Branded Expulsion
  13508: Crystron Halqifibrax
  4426: Cyber-Stein
  14130: Guardragon Agarpain
  14128: Guardragon Elpy
  12900: Harpie's Feather Storm
  12080: Hot Red Dragon Archfiend King Calamity
  5605: Kaiser Colosseum
  13597: Knightmare Mermaid
  14314: Mystic Mine
  8102: Naturia Rosewhip
  13163: 'Number 41: Bagooska the Terribly Tired Tapir'
  13824: 'Number 67: Pair-a-Dice Smasher'
  10992: Obedience Schooled
  4844: Pot of Greed
  5389: Smoke Grenade of the Thief
  17451: Spright Elf
  7652: Summon Limit
  17444: Tearlaments Kitkallos
  12960: True King of All Calamities
  9153: Vanity's Emptiness
limited:
  7570: Allure of Darkness
  5008: Anti-Spell Fragrance
  19027: Bonfire
  17066: Branded Fusion
  17764: Bystial Druiswurm
  17762: Bystial Magnamhut
  4821: Card Destruction
  14627: Crossout Designator
  14740: Dimension Shifter
  12668: Dimensional Barrier
  21358: Dracotail Mululu
  20575: Ext Ryzeal
  5236: Foolish Burial
  6161: Gold Sarcophagus
  7934: Gozen Match
  4678: Harpie's Feather Duster
  13507: Heavymetalfoes Electrumite
  11384: Herald of the Arc Light
  21377: K9-66a Jokul
  17768: Kashtira Fenrir
  17769: Kashtira Unicorn
  21361: Ketu Dracotail
  22531: Kewl Tune Rotary
  20584: Maliss <P> Dormouse
  21160: Maliss <P> March Hare
  21790: Marshmao☆Yummy
  21058: Mitsurugi Prayers
  4842: Monster Reborn
  15756: Pot of Prosperity
  17462: Primeval Planet Perlereino
  12070: PSY-Framegear Gamma
  12074: PSY-Framelord Omega
  21362: Rahu Dracotail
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
  4861: Solemn Judgment
  13077: Supreme King Dragon Starving Venom
  20572: Sword Ryzeal
  16256: Synchro Overtake
  17416: Tearlaments Havnis
  19859: Tenpai Dragon Chundra
  5537: Terraforming
  12801: That Grass Looks Greener
  13447: There Can Be Only One
  21433: Vanquish Soul Hollie Sue
  18727: Vanquish Soul Razen
  19196: 'WANTED: Seeker of Sinful Spoils'
  21371: Yummy★Snatchy
semi-limited:
  13619: Called by the Grave
  19148: Diabellstar the Black Witch
  20555: Dominus Impulse
  20196: Fiendsmith Engraver
  20240: Fiendsmith's Tract
  12800: Foolish Burial Goods
  7673: Herald of Orange Light
  21376: K9-17 Izuna
  21961: Kewl Tune Synchro
  9455: Maxx "C"
  19901: Sangen Kaimen
  9008: Solemn Warning
  7445: Super Polymerization
  17414: Tearlaments Merrli
  17417: Tearlaments Reinoheart
  17415: Tearlaments Scheiren
