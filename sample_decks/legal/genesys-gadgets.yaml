name: Machina Gadgets
format: genesys
date: 2026-06-01
main:
  - Green Gadget x2
  - Red Gadget x2
  - Yellow Gadget x2
  - Gold Gadget x3
  - Silver Gadget x3
  - Machina Gearframe x3
  - Machina Fortress x3
  - Machina Citadel
  - Tin Goldfish x3
  - Effect Veiler x2
  - Machina Redeployment x3
  - Pot of Greed
  - Pot of Avarice x2
  - Limiter Removal
  - Mystical Space Typhoon x3
  - Machina Overdrive x2
  - Bottomless Trap Hole x2
  - Torrential Tribute x2
extra:
  - Gear Gigant X x3
  - Castel, the Skyblaster Musketeer
  - Number 39: Utopia
  - Tornado Dragon
