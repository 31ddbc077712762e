description: The TCG in its Wind-Up era
extends: tcg
date: 2012-10-25
