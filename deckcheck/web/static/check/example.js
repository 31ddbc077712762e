// A list as a player might type it, with a few things to settle.

export const EXAMPLE = `Blue-Eyes for Saturday

3 Blue-Eyes White Dragon
3x Sage with Eyes of Blue
3 maiden of white
2 The White Stone of Ancients
Blue-Eyes Jet Dragon
Neo Kaiser Sea Horse
3 ash blossom
3 Effect Vieler
2 Nibiru, the Primal Being
3 Wishes for Eyes of Blue
2 Roar of the Blue-Eyed Dragons
Mausoleum of White
Ultimate Fusion
2 Trade-In
2 Monster Reborn
Harpie's Feather Duster
2 Forbidden Droplet
3 Infinite Impermanence
2 True Light
Majesty of the White Dragons

Extra
3 Blue-Eyes Spirit Dragon
2 Blue-Eyes Ultimate Spirit Dragon
Azure-Eyes Silver Dragon
S:P Little Knight

Side
3 Cosmic Cyclone
3 Evenly Matched
maybe 2 Solemn Strike if I find them
`;
