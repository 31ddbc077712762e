description: The TCG in its Android era
extends: tcg
date: 2003-05-17
