description: The TCG in its Yata era
extends: tcg
date: 2003-08-10
