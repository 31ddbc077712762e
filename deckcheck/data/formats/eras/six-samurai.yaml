description: The TCG in its Six Samurai era
extends: tcg
date: 2011-02-12
