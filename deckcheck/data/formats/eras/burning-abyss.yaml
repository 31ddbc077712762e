description: The TCG in its Burning Abyss era
extends: tcg
date: 2014-12-13
