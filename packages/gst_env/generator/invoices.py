"""The invoice for one task."""

from functools import cache
from typing import NamedTuple

from auditgym.dice import Dice, Odds
from gst_env.generator.billing import Bill, bill
from gst_env.generator.layouts import Layout, layouts
from gst_env.generator.printing import draw_number, printed
from gst_env.generator.sales import EXPORT, HOTEL, PLAIN, REVERSE_CHARGE, SEZ, SHIP_TO, Order, draw_sale
from gst_env.law.discrepancies import KINDS
from gst_env.law.supply import CGST_SGST, TAX_TYPES

CLEAN_SHARE = 0.25
FEWEST_HARD_LINES = 3  # with fewer, an invoice holds little but the evidence, and copying it all would do

# Each of HOTEL, SEZ and EXPORT has one tax type and a shape of its own, so more of them would let the shape tell.
_WITHIN_STATE = {PLAIN: 70, SHIP_TO: 20, HOTEL: 10}
_ACROSS_STATES = {PLAIN: 65, SHIP_TO: 20, SEZ: 11, EXPORT: 4}
_SUPPLIES = {
    (tax_type, reverse): Odds({**(_WITHIN_STATE if tax_type == CGST_SGST else _ACROSS_STATES), REVERSE_CHARGE: reverse})
    for tax_type in TAX_TYPES
    for reverse in (0, 20)
}
_NEED_NO_TAX = (None, "missing_field", "invalid_gstin", "line_arithmetic", "total_mismatch", "words_mismatch")


class Printed(NamedTuple):
    bill: Bill
    layout: str
    text: str


def draw_invoice(dice: Dice, task_id: str, *, held_out: bool, noise: float) -> Printed:
    """Easy invoices are sound. Half of the medium ones use the wrong heads, so that the print does not tell."""
    slip = None
    if task_id == "hard" and not dice.chance(CLEAN_SHARE):
        slip = dice.pick(KINDS)
    elif task_id == "medium" and dice.chance(0.5):
        slip = "wrong_tax_type"
    tax_type = CGST_SGST if slip == "unequal_halves" else dice.pick(TAX_TYPES)
    may_be_untaxed = task_id != "medium" and slip in _NEED_NO_TAX
    if slip == "tax_under_reverse_charge":
        supply = REVERSE_CHARGE
    else:
        supply = dice.draw(_SUPPLIES[tax_type, 20 * may_be_untaxed])
    layout = dice.pick(_fitting(held_out, supply, slip))
    order = Order(
        supply,
        tax_type,
        FEWEST_HARD_LINES if task_id == "hard" else 1,
        task_id == "medium" or layout.one_rate,
        layout.goods_only,
        may_be_untaxed and supply in (SEZ, EXPORT) and dice.chance(0.4),
        "cess" in layout.sums,
        "freight" in layout.sums and slip != "wrong_rate",
    )
    sale = draw_sale(dice, order)
    written = bill(dice, sale, draw_number(dice, layout, sale), slip, tax_by_line=layout.tax_by_line)
    return Printed(written, layout.name, printed(dice, written, layout, noise))


@cache
def _fitting(held_out: bool, supply: str, slip: str | None) -> list[Layout]:
    """The layouts that suit the supply and have a place where the slip would show."""

    def shows_slip(layout: Layout) -> bool:
        return not (
            (slip == "subtotal_mismatch" and "taxable" not in layout.sums)
            or (slip == "unequal_halves" and "tax" not in layout.sums)
            or (slip == "wrong_rate" and layout.one_rate)
        )

    return [
        layout
        for layout in layouts()
        if layout.held_out == held_out and supply in (layout.supplies or (supply,)) and shows_slip(layout)
    ]
