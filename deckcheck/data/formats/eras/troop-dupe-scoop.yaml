description: The TCG in its Troop Dupe Scoop era
extends: tcg
date: 2007-08-18
