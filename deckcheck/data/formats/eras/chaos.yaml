description: The TCG in its Chaos era
extends: tcg
date: 2004-06-26
