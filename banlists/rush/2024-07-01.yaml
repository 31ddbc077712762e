name: Rush Duel list of 2024-07-01
effective: 2024-07-01
source: DawnbrandBots/yaml-yugi-limit-regulation
forbidden:
  17958: Barrier Statue of the Inferno
limited:
  19295: Agent Miscast
  19296: Agent Mistake
  19332: Cat-trois Choice
  19781: Celeb Rose Warlock
  18606: Ciela, the Knight of Skysavior
  16607: Dragon Roll the Sushi Fairy
  17211: Magical Stone Excavation
  16113: Necromaid Nana
  19596: Obsidian Magical Soldier
  16672: Thunderbold, the Blazing Thunder
semi-limited:
  16172: Grand Extreme
  19334: Legend Strike
  18685: Legendary Magician
  17682: Progress Potter
  18983: Sevens Wonder Fusion
  19106: Triangle Ecstasy Spark
