description: The TCG in its Long Beach era
extends: tcg
date: 2012-03-26
