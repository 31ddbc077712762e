description: The TCG in its ABC era
extends: tcg
date: 2017-01-15
