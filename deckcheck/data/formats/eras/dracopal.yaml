description: The TCG in its Dracopal era
extends: tcg
date: 2016-04-09
