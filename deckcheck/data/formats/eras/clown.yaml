description: The TCG in its Clown era
extends: tcg
date: 2015-10-03
