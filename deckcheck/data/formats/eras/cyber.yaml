description: The TCG in its Cyber era
extends: tcg
date: 2005-09-10
