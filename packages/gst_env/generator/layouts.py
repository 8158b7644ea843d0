"""The layouts of data/layouts, prepared for filling in."""

import re
from dataclasses import dataclass, field
from functools import cache, cached_property
from string import Formatter
from typing import NamedTuple

from auditgym.files.data import load_data
from gst_env.generator.sales import DATA

# A column's width when a layout aligns its table; text is set to the left.
_WIDTHS = {"n": "<3", "description": "<34", "hsn": "<8", "unit": "<5", "quantity": ">5", "quantity_unit": ">9"}
_RATE_WIDTH, _AMOUNT_WIDTH = ">6", ">12"
_ONLY_SPLIT = ("cgst", "sgst", "cgst_rate", "sgst_rate")
_ONLY_IGST = ("igst", "igst_rate")
_LINE_TAXES = {"cgst", "igst", "tax", "head_tax"}
_FOR_GOODS = re.compile("<<(.*?)>>", re.DOTALL)


class Table(NamedTuple):
    heading: str
    row: str
    slots: frozenset[str]


@dataclass(frozen=True, eq=False)
class Layout:
    """One style of invoice. Text fields are `str.format` templates, filled by `printing`."""

    name: str
    numbers: list[str]  # patterns of invoice number
    date: str
    number_label: str
    date_label: str
    top: str  # what stands between << and >> is printed for goods alone
    columns: dict[str, str]  # headings by slot; those of the other tax type, or of no discount, are left out
    sum_row: str
    sums: dict[str, str]  # labels of the rows under the table
    words: str
    bottom: str
    under: str = ""  # follows each line
    under_split: str = ""  # and this too, where tax is split in halves
    gap: str = "  "
    aligned: bool = True
    lakh: bool = True
    currency: str = ""
    hsn_digits: int = 8
    rate_row: str = ""  # a row of the summary by rate
    page_rows: int = 0
    page_break: str = ""
    supplies: list[str] = field(default_factory=list)  # the kinds that it suits; all, if none
    goods_only: bool = False
    held_out: bool = False  # used by the test split alone

    @cache  # noqa: B019  # layouts live as long as the process
    def head(self, goods: bool) -> str:
        return _FOR_GOODS.sub(r"\1" if goods else "", self.top)

    @cache  # noqa: B019
    def table(self, as_igst: bool, discounted: bool) -> Table:
        hidden = (*(_ONLY_SPLIT if as_igst else _ONLY_IGST), *(() if discounted else ("discount", "discount_rate")))
        headings, cells = [], []
        for slot, heading in self.columns.items():
            if slot not in hidden:
                width = _WIDTHS.get(slot, _RATE_WIDTH if "rate" in slot else _AMOUNT_WIDTH)
                spec = f"{width[0]}{max(int(width[1:]), len(heading))}" if self.aligned else ""
                headings.append(format(heading, spec))
                cells.append(f"{{{slot}:{spec}}}")
        row = self.gap.join(cells) + self.under + ("" if as_igst else self.under_split)
        return Table(self.gap.join(headings).rstrip(), row, _slots(row))

    @cached_property
    def slots(self) -> frozenset[str]:
        return _slots(self.top + self.bottom + self.page_break)

    @cached_property
    def tax_by_line(self) -> bool:
        return not _LINE_TAXES.isdisjoint(self.columns)

    @cached_property
    def one_rate(self) -> bool:
        """Whether lines show no rate, so that all must bear the same."""
        return not any("rate" in slot for slot in self.table(True, False).slots)


@cache
def layouts() -> tuple[Layout, ...]:
    return tuple(Layout(path.stem, **load_data(path)) for path in sorted((DATA / "layouts").glob("*.yaml")))


def _slots(template: str) -> frozenset[str]:
    return frozenset(name for _, name, _, _ in Formatter().parse(template) if name)
