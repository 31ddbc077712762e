description: The TCG in its Chaos Return era
extends: tcg
date: 2006-08-12
