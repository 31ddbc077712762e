name: OCG list of 2000-04-01
effective: 2000-04-01
source: YGOJSON, with the corrections in corrections.yaml
forbidden: {}
limited:
  4860: Change of Heart
  4342: Dark Hole
  4027: Exodia the Forbidden One
  4885: Last Will
  4026: Left Arm of the Forbidden One
  4024: Left Leg of the Forbidden One
  4887: Mirror Force
  4844: Pot of Greed
  4343: Raigeki
  4025: Right Arm of the Forbidden One
  4023: Right Leg of the Forbidden One
semi-limited:
  4812: Graceful Charity
  4678: Harpie's Feather Duster
  4842: Monster Reborn
