name: Rush Duel list of 2024-10-01
effective: 2024-10-01
source: DawnbrandBots/yaml-yugi-limit-regulation
forbidden:
  17958: Barrier Statue of the Inferno
limited:
  19295: Agent Miscast
  19332: Cat-trois Choice
  19781: Celeb Rose Warlock
  18606: Ciela, the Knight of Skysavior
  19984: Deity of Seven Treasures - Ryozai
  16607: Dragon Roll the Sushi Fairy
  20005: Machine Inspector
  17211: Magical Stone Excavation
  16113: Necromaid Nana
  20355: Princess Cosmos' Jest
  16672: Thunderbold, the Blazing Thunder
semi-limited:
  19969: Abysslayer Quintiamat
  19296: Agent Mistake
  16172: Grand Extreme
  19334: Legend Strike
  19596: Obsidian Magical Soldier
  17682: Progress Potter
  18983: Sevens Wonder Fusion
  19106: Triangle Ecstasy Spark
