description: The TCG in its Infernoble era
extends: tcg
date: 2020-11-21
