description: The TCG in its Providence era
extends: tcg
date: 2011-06-19
