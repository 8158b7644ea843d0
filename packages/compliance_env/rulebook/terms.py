"""A company's vocabulary: its currency, grades, categories and documents, with none of its rules."""

from functools import cache, cached_property, lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from auditgym.files.data import load_data
from auditgym.values import code, grouped
from compliance_env.lexicon import Lexicon
from compliance_env.rulebook.schema import OTHER_TIER, Category, Document, Goods, Rulebook

RECEIPT = "receipt"
BILL_KINDS = ("receipt", "tax_invoice")
SYMBOLS = {"INR": "₹", "USD": "$", "EUR": "€", "GBP": "£"}
INNOCENT = ""
REMEMBERED_FIGURES = 4096


@cache
def vocabulary() -> dict[str, Any]:
    words: dict[str, Any] = load_data(Path(__file__).with_name("vocabulary.yaml"))
    return words


class Topic(NamedTuple):
    """A category, with the defaults filled in."""

    name: str
    kind: str
    unit: str | None
    receipt: str
    given: Category


def spoken(key: str) -> str:
    return key.replace("_", " ")


class Terms:
    def __init__(self, book: Rulebook) -> None:
        self.currency = book.currency
        self.symbol = SYMBOLS.get(book.currency, book.currency + " ")
        self.figure = lru_cache(REMEMBERED_FIGURES)(partial(grouped, lakh=book.currency == "INR"))
        self.grades = tuple(book.grades)
        self.roles = tuple(book.grades.values())
        self.ranks = {code(grade): rank for rank, grade in enumerate(self.grades)}
        self.tiers, self.cities = book.tiers, book.cities
        self.goods = {key: goods or Goods() for key, goods in book.goods.items()}
        self.documents = dict(book.documents)
        if not self.documents_of("receipt"):
            self.documents[RECEIPT] = Document(kind="receipt")
        self.document_names = {key: each.name or spoken(key) for key, each in self.documents.items()}
        self.goods_names = {key: each.name or spoken(key) for key, each in self.goods.items()}
        self.signers = {key: self.rank(each.signer or self.grades[0]) for key, each in self.documents.items()}
        self.topics = {key: self._topic(key, given or Category(), book) for key, given in book.categories.items()}
        self._tier_of = {code(city): tier for tier, cities in book.tiers.items() for city in cities}

    def _topic(self, key: str, given: Category, book: Rulebook) -> Topic:
        kind = given.like or (key if key in vocabulary()["kinds"] else "other")
        clauses = [clause for rule in book.rules for clause in rule.clauses if key in clause.when.category]
        units = [clause.per for clause in clauses if clause.limit is not None and clause.per]
        receipts = self.documents_of("receipt")
        own = [document for clause in clauses for document in clause.require or () if document in receipts]
        unit = given.unit or next(iter(units), vocabulary()["units"].get(kind))
        return Topic(given.name or spoken(key), kind, unit, (own or receipts)[0], given)

    def documents_of(self, *kinds: str) -> list[str]:
        return [key for key, document in self.documents.items() if document.kind in kinds]

    def rank(self, grade: str) -> int:
        return self.ranks[code(grade)]

    def tier(self, city: str) -> str:
        return self._tier_of.get(code(city), OTHER_TIER)

    def money(self, minor: int) -> str:
        return self.symbol + self.figure(minor).removesuffix(".00")

    @cached_property
    def category_words(self) -> Lexicon:
        """A kind's stock words go to the first category of that kind; a category's own words beat them."""
        kinds = vocabulary()["kinds"]
        first = {topic.kind: key for key, topic in reversed(self.topics.items()) if topic.given.like or key in kinds}
        own = {key: (key, topic.name, *topic.given.words) for key, topic in self.topics.items()}
        taken = {code(word) for words in own.values() for word in words}
        stock = {key: [word for word in kinds[kind] if code(word) not in taken] for kind, key in first.items()}
        return Lexicon({key: (*stock.get(key, ()), *words) for key, words in own.items()})

    @cached_property
    def goods_words(self) -> Lexicon:
        """Lookalikes come under `INNOCENT`."""
        phrases = {key: [self.goods_names[key], *goods.items] for key, goods in self.goods.items()}
        phrases[INNOCENT] = [name for goods in self.goods.values() for name in goods.lookalikes]
        if "alcohol" in self.goods:
            phrases["alcohol"] += vocabulary()["alcohol"]
            phrases[INNOCENT] += vocabulary()["not_alcohol"]
        return Lexicon(phrases)

    @cached_property
    def city_words(self) -> Lexicon:
        return Lexicon({city: [city] for cities in (self.cities, *self.tiers.values()) for city in cities})

    @cached_property
    def glossary(self) -> str:
        """What a reader of the rules needs to know of the company."""
        documents = [
            name + (f" (signed at {signer} or above)" if (signer := self.documents[key].signer) else "")
            for key, name in self.document_names.items()
        ]
        text = f"Grades, lowest first: {', '.join(self.grades)}. Documents: {', '.join(documents)}."
        if self.tiers:
            tiers = "; ".join(f"{tier}: {', '.join(cities)}" for tier, cities in self.tiers.items())
            text += f" City tiers: {tiers}; {OTHER_TIER}: anywhere else."
        return text
