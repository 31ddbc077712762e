description: The TCG in its Tengu Plant era
extends: tcg
date: 2011-08-16
