description: The TCG in its Secret Slayers era
extends: tcg
date: 2020-08-22
