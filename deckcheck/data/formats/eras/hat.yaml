description: The TCG in its HAT era
extends: tcg
date: 2014-07-11
