description: The TCG in its DAD Return era
extends: tcg
date: 2008-04-12
