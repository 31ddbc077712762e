description: The TCG in its Grass Zoo era
extends: tcg
date: 2017-04-08
