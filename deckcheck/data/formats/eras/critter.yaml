description: The TCG in its Critter era
extends: tcg
date: 2002-08-08
