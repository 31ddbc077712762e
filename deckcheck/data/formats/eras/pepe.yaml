description: The TCG in its PePe era
extends: tcg
date: 2016-02-06
