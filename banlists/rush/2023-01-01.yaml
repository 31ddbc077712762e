name: Rush Duel list of 2023-01-01
effective: 2023-01-01
source: DawnbrandBots/yaml-yugi-limit-regulation
forbidden: {}
limited:
  16113: Necromaid Nana
  17212: Secret Order
  16672: Thunderbold, the Blazing Thunder
semi-limited: {}
