description: The TCG in its Lightsworn era
extends: tcg
date: 2010-02-27
