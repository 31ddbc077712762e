name: Asian-English Blue-Eyes
format: ocg-ae
main:
  - 3 Blue-Eyes White Dragon
  - 3 Blue-Eyes Alternative White Dragon
  - 3 Dragon Spirit of White
  - 3 Blue-Eyes Chaos MAX Dragon
  - 3 Heart of the Blue-Eyes
  - 3 Infinite Impermanence
  - 3 Triple Tactics Talent
  - 3 Forbidden Droplet
  - 3 Lightning Storm
  - 3 Evenly Matched
  - 3 Raigeki
  - 3 Polymerization
  - 3 Super Polymerization
  - Dark Ruler No More
