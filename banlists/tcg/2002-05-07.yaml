name: TCG list of 2002-05-07
effective: 2002-05-07
source: YGOJSON, with the corrections in corrections.yaml
forbidden: {}
limited:
  4860: Change of Heart
  4342: Dark Hole
  4027: Exodia the Forbidden One
  4026: Left Arm of the Forbidden One
  4024: Left Leg of the Forbidden One
  4842: Monster Reborn
  4844: Pot of Greed
  4343: Raigeki
  4025: Right Arm of the Forbidden One
  4023: Right Leg of the Forbidden One
semi-limited:
  4821: Card Destruction
  4354: Swords of Revealing Light
