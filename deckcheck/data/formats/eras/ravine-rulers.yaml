description: The TCG in its Ravine Rulers era
extends: tcg
date: 2013-11-08
