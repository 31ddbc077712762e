description: The TCG in its Dino Rabbit era
extends: tcg
date: 2012-06-28
