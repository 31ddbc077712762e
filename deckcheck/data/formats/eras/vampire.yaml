description: The TCG in its Vampire era
extends: tcg
date: 2004-02-28
