"""Applies `roles.yaml` to the roles that the importer found."""

from dataclasses import replace

import yaml

from deckcheck.cards.effects import Effects
from deckcheck.cards.roles import ROLES
from deckcheck.store import bundle
from deckcheck.store.tables import CardTables


def with_corrected_roles(tables: CardTables) -> dict[int, Effects]:
    effects, keys = dict(tables.effects), {card.name: key for key, card in tables.cards.items()}
    for role, changes in yaml.safe_load((bundle.DATA / "roles.yaml").read_bytes()).items():
        for change, names in changes.items():
            for key in filter(None, map(keys.get, names)):
                old = effects.get(key, Effects())
                roles = {*old.roles, role} if change == "also" else set(old.roles) - {role}
                effects[key] = replace(old, roles=tuple(each for each in ROLES if each in roles))
    return effects
