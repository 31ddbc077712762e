description: The TCG in its Extreme Victory era
extends: tcg
date: 2011-05-10
