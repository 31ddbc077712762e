description: The TCG in its Warrior era
extends: tcg
date: 2005-02-13
