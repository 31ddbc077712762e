description: The TCG in its Meadowlands era
extends: tcg
date: 2013-05-12
