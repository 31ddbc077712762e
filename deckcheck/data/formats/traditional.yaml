description: The TCG list with Forbidden read as Limited
extends: tcg
forbidden-as: limited
