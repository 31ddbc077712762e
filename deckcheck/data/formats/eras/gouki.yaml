description: The TCG in its Gouki era
extends: tcg
date: 2018-06-30
