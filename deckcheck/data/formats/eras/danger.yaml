description: The TCG in its Danger era
extends: tcg
date: 2018-11-17
