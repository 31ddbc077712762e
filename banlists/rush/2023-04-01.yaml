name: Rush Duel list of 2023-04-01
effective: 2023-04-01
source: DawnbrandBots/yaml-yugi-limit-regulation
forbidden: {}
limited:
  17958: Barrier Statue of the Inferno
  16607: Dragon Roll the Sushi Fairy
  18363: Excutie Lilius
  18368: Excutie Scramble!
  17211: Magical Stone Excavation
  16113: Necromaid Nana
  17212: Secret Order
  16672: Thunderbold, the Blazing Thunder
semi-limited:
  17682: Progress Potter
