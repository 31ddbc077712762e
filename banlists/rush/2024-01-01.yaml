name: Rush Duel list of 2024-01-01
effective: 2024-01-01
source: DawnbrandBots/yaml-yugi-limit-regulation
forbidden:
  17958: Barrier Statue of the Inferno
limited:
  19332: Cat-trois Choice
  18606: Ciela, the Knight of Skysavior
  16607: Dragon Roll the Sushi Fairy
  18363: Excutie Lilius
  16172: Grand Extreme
  17211: Magical Stone Excavation
  16113: Necromaid Nana
  18984: The Magical Grace Spear
  16672: Thunderbold, the Blazing Thunder
semi-limited:
  17682: Progress Potter
  18983: Sevens Wonder Fusion
