description: The TCG in its Frog era
extends: tcg
date: 2010-08-07
