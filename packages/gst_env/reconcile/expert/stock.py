"""The data files that a month is made from, prepared once for each of the two sets of wordings."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from auditgym.files.data import load_data

_DATA = Path(__file__).parents[1] / "data"


class Purchase(NamedTuple):
    names: tuple[str, ...]  # what businesses that sell it are called
    local: bool
    rate: int
    rupees: tuple[int, int]
    wordings: tuple[str, ...]
    under: str | None  # a class of section 17(5)
    exception: str | None
    on_site: bool

    @property
    def blocked(self) -> bool:
        return self.under is not None and self.exception is None


class Layout(NamedTuple):
    name: str
    separator: str
    date: str
    negative_notes: bool
    columns: dict[str, str]


class Stock(NamedTuple):
    everyday: list[Purchase]
    blocked: list[Purchase]
    lookalikes: list[Purchase]  # eligible, but from the trades that also sell what is blocked
    on_site: list[Purchase]
    numbers: list[str]
    registers: list[Layout]
    gstr2b: Layout


@cache
def instructions() -> str:
    return (_DATA / "instructions.txt").read_text(encoding="utf-8").strip()


@cache
def stock(*, held_out: bool) -> Stock:
    def offered(items: list[Any]) -> list[Any]:
        return items if held_out else items[:-1]

    everyday: list[Purchase] = []
    special: list[Purchase] = []
    for trade in load_data(_DATA / "purchases.yaml"):
        (special if trade.get("special") else everyday).extend(
            Purchase(
                tuple(trade["names"]),
                trade.get("local", False),
                each["rate"],
                tuple(each["rupees"]),
                tuple(offered(each["wordings"])),
                each.get("under"),
                each.get("except"),
                each.get("on_site", False),
            )
            for each in trade["purchases"]
        )
    layouts = load_data(_DATA / "layouts.yaml")
    return Stock(
        everyday,
        [purchase for purchase in special if purchase.blocked],
        [purchase for purchase in special if not purchase.blocked and not purchase.on_site],
        [purchase for purchase in special if purchase.on_site],
        offered(layouts["numbers"]),
        [Layout(**layout) for layout in offered(layouts["registers"])],
        Layout(**layouts["gstr2b"]),
    )
