description: The TCG in its Stein era
extends: tcg
date: 2006-12-09
