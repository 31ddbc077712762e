name: OCG list of 2000-11-01
effective: 2000-11-01
source: YGOJSON, with the corrections in corrections.yaml
forbidden: {}
limited:
  4860: Change of Heart
  4900: Confiscation
  4913: Cyber Jar
  4342: Dark Hole
  4027: Exodia the Forbidden One
  4678: Harpie's Feather Duster
  4758: Jinzo
  4885: Last Will
  4026: Left Arm of the Forbidden One
  4024: Left Leg of the Forbidden One
  4663: Megamorph
  4887: Mirror Force
  4842: Monster Reborn
  4969: 'Morphing Jar #2'
  4844: Pot of Greed
  4343: Raigeki
  4025: Right Arm of the Forbidden One
  4023: Right Leg of the Forbidden One
  4481: Sinister Serpent
  4898: Snatch Steal
  4354: Swords of Revealing Light
  4907: The Forceful Sentry
semi-limited:
  4901: Delinquent Duo
  4812: Graceful Charity
  4893: Gravekeeper's Servant
  4891: Heavy Storm
  4960: Imperial Order
