"""Which figure of a table's row is which, found by the arithmetic that holds among them."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import combinations, pairwise
from typing import NamedTuple

from gst_env.invoice import RUPEE, WHOLE, share
from gst_env.law.rates import MAIN_SLABS, SLABS
from gst_env.reader.rows import Figure

MOST_FIGURES = 14  # the last ones of a row; any before them belong to its description
PRODUCT_WITHIN = 8  # figures before the value; the taxes may stand between

# What a printed rate means: 9 is one half of 18, but 18 is the whole.
FULL_RATES = {**{slab // 2: slab for slab in SLABS if slab % 2 == 0}, **{slab: slab for slab in SLABS}, 0: 0}
_BETWEEN_SLABS = [(lower + upper) / 2 for lower, upper in pairwise(SLABS)]


class Shape(NamedTuple):
    """Places in a row's figures, counted from its end as negative indexes, since descriptions add figures in front."""

    value: int | None = None  # None where only the tax and the line's total are printed
    quantity: int | None = None
    price: int | None = None
    discount: int | None = None
    taxes: tuple[int, ...] = ()
    total: int | None = None
    parts: int = 1  # 2 if a tax figure is one half

    @property
    def places(self) -> set[int]:
        return {at for at in (*self[:4], *self.taxes, self.total) if at is not None}

    @property
    def weight(self) -> int:
        """A tax that works out is better proof than a product, which any quantity of 1 supplies."""
        proof = 0 if not self.taxes else 2 if len(self.places) == 2 and self.value else 4
        return len(self.places) + proof + (self.quantity is not None)


def best_shape(figures: Sequence[Figure]) -> Shape | None:
    amounts = [at for at in range(-len(figures), 0) if not figures[at].percent and figures[at].hundredths]
    shapes = []
    for at in amounts:
        product, tax = _product(figures, at), max(_taxes(figures, at), key=lambda each: each.weight, default=None)
        if product and tax:
            shapes.append(product._replace(taxes=tax.taxes, total=tax.total, parts=tax.parts))
        elif shape := product or tax:
            shapes.append(shape)
    if not any(shape.taxes for shape in shapes):
        prices = {shape.price for shape in shapes}
        if wrapped := [shape for shape in shapes if shape.total and shape.value not in prices]:
            return wrapped[0]
        shapes += _tax_and_total(figures, amounts, prices)
    # Among a row's small figures some always multiply out, so a value must be of the size of the row's last amount.
    least = figures[-1].hundredths / 2 if figures and figures[-1].has_paise else 0
    sizes = {shape: figures[shape.value or -1].hundredths for shape in shapes}
    sized = [shape for shape in shapes if sizes[shape] >= least]
    return max(sized, key=lambda shape: (shape.weight, sizes[shape]), default=None)


def implied_rate(value: int, tax: int) -> int | None:
    """The slab at which a tax is due on a value, to within what rounding each head to the rupee could do."""
    if not 0 < tax < value:
        return None
    slab = SLABS[bisect(_BETWEEN_SLABS, tax * WHOLE / value)]
    leeway = RUPEE if tax % RUPEE == 0 and tax > 10 * RUPEE else min(RUPEE // 2, 2 + tax // 500, tax // 10)
    return slab if abs(share(value, slab) - tax) <= leeway else None


def discount_of(figure: Figure, quantity: Decimal, gross: Decimal) -> Iterator[int]:
    """What a figure may take off: itself, itself for each unit, or its share if it may be a percentage."""
    if not figure.percent:
        yield figure.paise
        yield round(figure.hundredths * quantity)
    if figure.hundredths < WHOLE:
        yield round(gross * figure.hundredths / WHOLE)


def _product(figures: Sequence[Figure], value: int) -> Shape | None:
    """The quantity, price and any discount that give this value.

    Neighbouring columns are tried first, and those with paise, since a description's numbers may multiply out too.
    """
    before = [at for at in range(max(-len(figures), value - PRODUCT_WITHIN), value) if figures[at].hundredths]
    pairs = combinations([at for at in before if not figures[at].percent], 2)
    due = figures[value].hundredths
    whole_rupees = (RUPEE // 2) * (due % RUPEE == 0)
    prices = {at for at in before if figures[at].has_paise}
    for earlier, later in sorted(pairs, key=lambda pair: (pair[1] - pair[0], prices.isdisjoint(pair))):
        gross = figures[earlier].hundredths * figures[later].hundredths / RUPEE
        # The count is the one written without paise; failing that, the first.
        quantity, price = (later, earlier) if figures[later].bare and not figures[earlier].bare else (earlier, later)
        count = figures[quantity].hundredths / RUPEE
        leeway = round(2 + min(count / 2, due / 500) + whole_rupees)
        if abs(gross - due) <= leeway:
            return Shape(value, quantity, price)
        if gross > due:
            for at in before:
                offs = discount_of(figures[at], count, gross) if at > earlier and at != later else ()
                if any(abs(gross - off - due) <= min(leeway, RUPEE) for off in offs):
                    return Shape(value, quantity, price, at)
    return None


def _taxes(figures: Sequence[Figure], value: int) -> Iterator[Shape]:
    """Tax that follows the value and is borne out by the line's total, by its twin or by a printed rate."""
    base = figures[value].paise
    after = [at for at in range(value + 1, 0) if not figures[at].percent and figures[at].hundredths]
    for index, at in enumerate(after):
        tax, later = figures[at].paise, after[index + 1 :]
        if any(abs(figures[each].paise - (base - tax)) <= 1 for each in later):
            continue  # a discount
        twins = [each for each in later if abs(figures[each].paise - tax) <= 1][:1]
        for parts in (2, 1):
            rate = implied_rate(base, tax * parts)
            if rate is None or (tax * parts == rate and base != WHOLE):
                continue
            total = next((each for each in later if _near(figures[each], base + tax * parts)), None)
            borne_out = rate // parts in _rates(figures, at) or (twins and parts == 2)
            if total is not None or (borne_out and not figures[at].bare):
                yield Shape(value, taxes=(at, *twins[: parts - 1]), total=total, parts=parts)
        if at == -1 and not index and figures[at].has_paise and implied_rate(base, tax - base) in MAIN_SLABS:
            yield Shape(value, total=at)  # the tax's own cell has wrapped onto another row
        if tax not in FULL_RATES:
            return


def _rates(figures: Sequence[Figure], tax: int) -> set[int]:
    """Figures with a % sign, and without one the figure just before the tax."""
    return {each.paise for at, each in enumerate(figures, -len(figures)) if each.percent or at == tax - 1}


def _tax_and_total(figures: Sequence[Figure], amounts: list[int], prices: set[int | None]) -> list[Shape]:
    """For tables that print a line's tax and total but not its value."""
    return [
        Shape(taxes=(at,), total=amounts[-1], parts=parts)
        for at in amounts[-4:-1]
        for parts in (1, 2)
        if not figures[at].bare
        and at not in prices
        and (rate := implied_rate(figures[amounts[-1]].paise - parts * figures[at].paise, parts * figures[at].paise))
        and rate // parts in _rates(figures, at)
    ]


def _near(figure: Figure, amount: int) -> bool:
    return abs(figure.paise - amount) <= (RUPEE // 2 if figure.paise % RUPEE == 0 else 2)
