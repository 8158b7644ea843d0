"""The generator's data files, prepared once for a company."""

from functools import cache
from itertools import permutations
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from auditgym.files.data import load_data
from compliance_env.facts import Claim
from compliance_env.rulebook.checks import minor
from compliance_env.rulebook.engine import Policy
from compliance_env.rulebook.terms import Topic

USUAL_THRESHOLD_RUPEES = 2_000
ANY_QUANTITY = (1, 5)
MOST_CITIES = 100
JOURNEYS = ("flight", "train", "travel")  # bought at home, wherever they lead
DEARER_ABROAD = {"flight": 3, "travel": 3, "hotel": 4, "meal": 3, "cab": 3}
MONTHLY = ("utilities", "phone")


@cache
def data(name: str) -> Any:
    return load_data(Path(__file__).with_name("data") / f"{name}.yaml")


def instructions(task_id: str, glossary: str) -> str:
    text = data("instructions")
    searching = [] if task_id == "easy" else [text["search"]]
    deciding = text["report" if task_id == "expert" else "ticket"]
    hint = [text["hint"]] if task_id in ("easy", "medium") else []
    return " ".join([text["task"][task_id], *searching, deciding, *hint, text["papers"], glossary])


def rounded(minor: int, *, up: bool = False) -> int:
    """An amount to two significant figures, as a policy or an approver would set it."""
    unit: int = 10 ** max(0, len(str(minor)) - 2)
    return max(1, -(-minor // unit) * unit if up else minor // unit * unit)


class Trade(NamedTuple):
    """How one category is priced and worded."""

    topic: Topic
    low: int
    high: int
    quantities: tuple[int, int] | None
    billed: bool
    tax_percent: int
    tax_code: str
    subjects: tuple[str, ...]
    sold_at: dict[str, list[str]]  # where a merchant sells only some of the subjects
    purposes: tuple[str, ...]
    merchants: tuple[str, ...]
    items: tuple[str, ...]
    portion: int | None  # where bills list several like things, and not one charge and a small fee


class Setting:
    """A company's people, places and prices."""

    def __init__(self, policy: Policy) -> None:
        terms, setting = policy.terms, data("setting")
        self.terms = terms
        self.indian = terms.currency == "INR"
        self._region = "india" if self.indian else "world"
        local = setting[self._region]
        self.names = tuple(f"{first} {last}" for first in local["first_names"] for last in local["last_names"])
        tiered = [city for cities in terms.tiers.values() for city in cities]
        self.cities: tuple[str, ...] = tuple(dict.fromkeys([*tiered, *(terms.cities or local["cities"])]))
        if all(city in tiered for city in self.cities):
            self.cities += tuple(data("setting")["world"]["cities"])
        self.routes = tuple(permutations(self.cities[:MOST_CITIES], 2)) or ((self.cities[0],) * 2,)
        self.abroad: dict[str, str] = {
            city: money for city, money in setting["abroad"].items() if money != terms.currency
        }
        self.foreign_cities = tuple(city for city in self.abroad if city not in self.cities) or tuple(self.abroad)
        self.rupees: float = setting["rupees_per"].get(terms.currency) or _rupees_by_thresholds(policy)
        self.step = 100 if self.rupees < 5 else 5  # the smallest coin that prices are set in
        self.trades = {key: self._trade(topic, self._region) for key, topic in terms.topics.items()}
        self.trades_abroad = {key: self._abroad(trade) for key, trade in self.trades.items()}
        self.banned = {key: goods.items or tuple(local["alcohol"]) for key, goods in terms.goods.items()}
        self.lookalikes = {
            key: goods.lookalikes or tuple(setting["not_alcohol"] if key == "alcohol" else ())
            for key, goods in terms.goods.items()
        }

    def trade(self, claim: Claim) -> Trade:
        return (self.trades_abroad if claim.abroad else self.trades)[claim.category or ""]

    def _abroad(self, trade: Trade) -> Trade:
        kind = trade.topic.kind
        dearer = DEARER_ABROAD.get(kind, 1) if self.indian or kind in JOURNEYS else 1
        there = trade if kind in JOURNEYS else self._trade(trade.topic, "world")
        return there._replace(
            low=trade.low * dearer, high=trade.high * dearer, portion=trade.portion and trade.portion * dearer
        )

    def _trade(self, topic: Topic, region: str) -> Trade:
        kinds, given = data("kinds"), topic.given
        kind = kinds[topic.kind]
        stock = kind.get(region) or kinds["other"][region]
        low, high = (int(rupees * 100 / self.rupees) + 1 for rupees in kind["typical"])
        if given.typical:
            low, high = sorted(map(minor, given.typical))
        percent, code = kind.get("tax") or kinds["other"]["tax"]
        return Trade(
            topic,
            low,
            high,
            tuple(data("setting")["quantities"].get(topic.unit, ANY_QUANTITY)) if topic.unit else None,
            "tax" in kind,
            percent if self.indian else 20,
            code,
            (topic.name,) if topic.kind == "other" and not given.like else tuple(kind["subjects"]),
            kind.get("sold_at", {}),
            tuple(kind["purposes"]),
            given.merchants or tuple(stock["merchants"]),
            given.items or tuple(stock["items"]),
            int(kind["portion"] * 100 / self.rupees) + 1 if "portion" in kind else None,
        )


def _rupees_by_thresholds(policy: Policy) -> float:
    """For a currency that we have no rate for, the rulebook's own figures give the scale of prices."""
    clauses = [provision.clause for provision in policy.provisions]
    figures = [minor(figure) for clause in clauses for figure in (clause.limit, clause.cap) if figure]
    figures += [low for clause in clauses if clause.when.amount and (low := clause.when.amount.hundredths[0])]
    return USUAL_THRESHOLD_RUPEES * 100 / median(figures) if figures else 1.0
