description: The TCG in its TeleDAD era
extends: tcg
date: 2009-01-17
