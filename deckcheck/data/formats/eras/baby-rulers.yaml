description: The TCG in its Baby Rulers era
extends: tcg
date: 2013-07-12
