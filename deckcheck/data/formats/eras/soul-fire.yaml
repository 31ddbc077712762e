description: The TCG in its Soul Fire era
extends: tcg
date: 2014-04-25
