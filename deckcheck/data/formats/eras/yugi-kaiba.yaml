description: The TCG in its Yugi-Kaiba era
extends: tcg
date: 2002-05-15
