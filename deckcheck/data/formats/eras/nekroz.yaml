description: The TCG in its Nekroz era
extends: tcg
date: 2015-06-27
