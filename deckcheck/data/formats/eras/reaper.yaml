description: The TCG in its Reaper era
extends: tcg
date: 2006-03-15
