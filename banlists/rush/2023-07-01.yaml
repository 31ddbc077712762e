name: Rush Duel list of 2023-07-01
effective: 2023-07-01
source: DawnbrandBots/yaml-yugi-limit-regulation
forbidden: {}
limited:
  17958: Barrier Statue of the Inferno
  16607: Dragon Roll the Sushi Fairy
  18363: Excutie Lilius
  17211: Magical Stone Excavation
  16113: Necromaid Nana
  16672: Thunderbold, the Blazing Thunder
semi-limited:
  18368: Excutie Scramble!
  17682: Progress Potter
  17212: Secret Order
