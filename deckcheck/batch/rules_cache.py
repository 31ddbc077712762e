"""The data and the rulesets that calls can share, for as long as nothing on disk changes."""

from collections.abc import Mapping

from deckcheck.formats.request import RulesRequest
from deckcheck.rules.damaged_data import DAMAGED_DATA
from deckcheck.rules.judge import Judge
from deckcheck.rules.stale_data import STALE_DATA
from deckcheck.store.data import Data
from deckcheck.store.home import Home
from deckcheck.support.days import today
from deckcheck.support.memo import Memo

_MOST_RULESETS = 64


class RulesCache:
    def __init__(self, home: Home, refresh_failures: Mapping[str, str] | None = None) -> None:
        """`refresh_failures` has, by series of lists, why they could not be fetched just now."""
        self.home = home
        self.refresh_failures = refresh_failures or {}
        self._stamp = (today(), home.stamp())
        self.data = Data(home)
        self.catalog = self.data.catalog()
        self.judges: Memo[RulesRequest, Judge] = Memo(self._judge, _MOST_RULESETS)

    def is_current(self) -> bool:
        return self._stamp == (today(), self.home.stamp()) and not self.catalog.is_outdated()

    def _judge(self, request: RulesRequest) -> Judge:
        rules = self.catalog.ruleset(request)
        history = rules.history
        warnings = list(map(DAMAGED_DATA.finding, self.data.damage_to(history and history.series)))
        if history and history.series in self.refresh_failures and rules.day > history.confirmed:
            warnings.append(STALE_DATA.finding(self.refresh_failures[history.series]))
        return Judge(rules, warnings)
