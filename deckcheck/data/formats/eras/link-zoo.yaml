description: The TCG in its Link Zoo era
extends: tcg
date: 2017-08-26
