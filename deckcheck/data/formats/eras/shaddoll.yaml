description: The TCG in its Shaddoll era
extends: tcg
date: 2014-09-07
