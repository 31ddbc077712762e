description: The TCG in its Abyss Rising era
extends: tcg
date: 2012-11-09
