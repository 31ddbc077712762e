# The Spells that `odds --draw-spells` plays. analysis/draw_spells.py says what each key means.
- {name: Pot of Greed, draws: 2}
- {name: Upstart Goblin, draws: 1}
- {name: Chicken Game, draws: 1}
- {name: One Day of Peace, draws: 1}
- {name: Into the Void, draws: 1, other-cards-in-hand: 3}
- {name: Graceful Charity, draws: 3, then-gives-up: 2, cards: [{}]}
- {name: Allure of Darkness, draws: 2, then-gives-up: 1, cards: [{attribute: dark}]}
- {name: Trade-In, draws: 2, costs: 1, cards: [{type: monster, level: "8"}]}
- {name: Destiny Draw, draws: 2, costs: 1, cards: [{name: Destiny HERO}]}
- {name: Cards of Consonance, draws: 2, costs: 1, cards: [{type: dragon tuner, atk: "0-1000"}]}
- name: Spellbook of Knowledge
  draws: 2
  once-per-turn: true
  costs: 1
  # The Spellcaster is Normal Summoned first.
  cards: [{name: Spellbook, except: Spellbook of Knowledge}, {type: spellcaster, normal-summon: "yes"}]
- {name: Pot of Desires, draws: 2, once-per-turn: true, banishes: 10}
- {name: Pot of Extravagance, draws: 2, extra-deck-cards: 3, first-action: true, bans-draws: afterwards}
- {name: Pot of Prosperity, excavates: 6, rest: bottom, extra-deck-cards: 3, once-per-turn: true, bans-draws: all-turn}
- {name: Pot of Duality, excavates: 3, once-per-turn: true}
