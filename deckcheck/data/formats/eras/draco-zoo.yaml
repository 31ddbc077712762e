description: The TCG in its Draco Zoo era
extends: tcg
date: 2017-07-08
