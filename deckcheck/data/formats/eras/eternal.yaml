description: The TCG in its Eternal era
extends: tcg
date: 2020-01-15
