description: The TCG in its Monarch era
extends: tcg
date: 2016-07-10
