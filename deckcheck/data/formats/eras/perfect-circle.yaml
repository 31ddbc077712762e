description: The TCG in its Perfect Circle era
extends: tcg
date: 2008-01-26
