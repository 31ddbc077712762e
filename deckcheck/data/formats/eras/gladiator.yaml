description: The TCG in its Gladiator era
extends: tcg
date: 2008-07-26
