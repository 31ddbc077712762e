name: OCG list of 1999-07-08
effective: 1999-07-08
source: YGOJSON, with the corrections in corrections.yaml
forbidden: {}
limited:
  4342: Dark Hole
  4343: Raigeki
  4836: Trap Hole
semi-limited: {}
