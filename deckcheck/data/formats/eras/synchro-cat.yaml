description: The TCG in its Synchro Cat era
extends: tcg
date: 2009-08-15
