"""A sale: who sold what to whom, before anyone has written an invoice for it."""

from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from auditgym.dice import Dice, Odds
from auditgym.files.data import load_data
from gst_env.invoice import PERCENT, RUPEE
from gst_env.law.rates import Period, rate_table
from gst_env.law.states import ABROAD
from gst_env.law.supply import CGST_SGST, place_of_supply
from gst_env.parties import Party, draw_party, draw_state

DATA = Path(__file__).parents[1] / "data"
FIRST_DAY = date(2024, 11, 1).toordinal()
LAST_DAY = date(2026, 9, 30).toordinal()
DISCOUNTS = (2, 2.5, 3, 4, 7.5, 8, 10, 15)
PRICE_STEPS = (RUPEE, RUPEE, 50, 25, 1)

# The kinds of supply. All but the first are exceptions to "compare the two GSTINs".
PLAIN, SHIP_TO, HOTEL, SEZ, EXPORT, REVERSE_CHARGE = "plain", "ship_to", "hotel", "sez", "export", "reverse_charge"
_SELLS = {
    PLAIN: ("goods", "services"),
    SHIP_TO: ("goods",),
    HOTEL: ("hotel",),
    SEZ: ("goods", "services"),
    EXPORT: ("goods",),
    REVERSE_CHARGE: ("reverse_charge",),
}
_LENGTHS = Odds({(0, 2): 58, (3, 5): 30, (6, 11): 9, (12, 40): 3})  # lines beyond the fewest
MOST_LINES = 40


class Product(NamedTuple):
    description: str
    hsn: str
    unit: str
    lowest: int
    highest: int
    most: int
    period: Period


class Trade(NamedTuple):
    kind: str
    names: list[str]
    forms: tuple[str, ...]
    note: str  # a row that its invoices carry above the remarks
    products: list[Product]
    by_rate: dict[int, list[Product]]


class Item(NamedTuple):
    description: str
    hsn: str
    unit: str
    quantity: int
    price: int
    discount_rate: int
    period: Period


class Sale(NamedTuple):
    supply: str
    supplier: Party
    buyer: Party
    consignee: Party
    day: date
    place: str
    under_lut: bool
    items: list[Item]
    freight: int
    goods: bool = True
    trade_note: str = ""


class Order(NamedTuple):
    """What a task and a layout ask of a sale."""

    supply: str
    tax_type: str  # where the kind of supply leaves a choice
    fewest_lines: int
    one_rate: bool
    goods_only: bool
    under_lut: bool
    cess: bool  # whether it has a place to be shown
    freight: bool  # whether any may be charged


def draw_sale(dice: Dice, order: Order) -> Sale:
    day = date.fromordinal(dice.between(FIRST_DAY, LAST_DAY))
    sells = ("goods",) if order.goods_only else _SELLS[order.supply]
    trade = dice.pick(_trades(sells, _period_start(day), order.cess))
    supplier = draw_party(dice, trades=trade.names, forms=trade.forms)
    buyer = consignee = _draw_buyer(dice, order, supplier.state)
    if order.supply == SHIP_TO:
        # The goods go where the other tax would apply, so that following them gives the wrong answer.
        elsewhere = draw_state(dice, supplier.state) if buyer.state == supplier.state else supplier.state
        consignee = draw_party(dice, elsewhere)
    premises = supplier.state if order.supply == HOTEL else None
    place = place_of_supply(buyer.state, premises=premises, export=order.supply == EXPORT) or buyer.state
    items, goods = _draw_items(dice, order, trade), trade.kind == "goods"
    # Where lines bear different rates or a cess, practice differs on what the freight bears.
    carried = order.freight and goods and dice.chance(0.4) and _taxed_alike(items)
    freight = dice.between(3, 50) * 50 * RUPEE if carried else 0
    return Sale(
        order.supply, supplier, buyer, consignee, day, place, order.under_lut, items, freight, goods, trade.note
    )


@cache
def wording() -> Any:
    return load_data(DATA / "wording.yaml")


def _draw_buyer(dice: Dice, order: Order, home: str) -> Party:
    if order.supply == EXPORT:
        name, street, city = dice.pick(wording()["abroad"])
        return Party(name, street, city, ABROAD, "")
    if order.supply == HOTEL:
        local = dice.chance(0.2)
    elif order.supply == SEZ:
        local = dice.chance(0.8)
    else:
        local = order.tax_type == CGST_SGST
    buyer = draw_party(dice, home if local else draw_state(dice, home))
    if order.supply == SEZ:
        return buyer._replace(street=f"{buyer.street.partition(',')[0]}, {wording()['zone']}")
    return buyer


def _taxed_alike(items: list[Item]) -> bool:
    return all(item.period.rate == items[0].period.rate and not item.period.cess for item in items)


def _draw_items(dice: Dice, order: Order, trade: Trade) -> list[Item]:
    products = trade.products
    if order.one_rate:
        while not (rate := dice.pick(products).period.rate):
            pass
        products = trade.by_rate[rate]
    goods = trade.kind == "goods"
    count = order.fewest_lines + dice.between(*dice.draw(_LENGTHS))
    batches = wording()["batches"] if goods else ()
    count = min(count, MOST_LINES, len(products) * (len(batches) + 1))
    discounted = goods and dice.chance(0.3)
    step = dice.pick(PRICE_STEPS) if goods else 50 * RUPEE
    products, random, items = dice.sample(products, count), dice.random, []
    for index in range(count):
        repeat, at = divmod(index, len(products))
        description, hsn, unit, lowest, highest, most, period = products[at]
        if repeat:
            description = f"{description} {batches[repeat - 1]}"
        price = int((lowest + random() * (highest - lowest)) * RUPEE) // step * step
        # Squaring favours small quantities; the floor keeps cheap goods from being sold by ones.
        quantity = max(1 + most // 20, round(random() ** 2 * most))
        discount = int(dice.pick(DISCOUNTS) * PERCENT) if discounted else 0
        items.append(Item(description, hsn, unit, quantity, price, discount, period))
    return items


@cache
def _period_start(day: date) -> date:
    periods = next(iter(rate_table().entries.values())).periods
    return max([period.first for period in periods if period.first <= day])


@cache
def _trades(kinds: tuple[str, ...], day: date, with_cess: bool) -> list[Trade]:
    trades = []
    for trade in _catalogue().values():
        if trade["kind"] in kinds:
            products = [
                Product._make((*item, period))
                for item in trade["items"]
                if (period := rate_table().on(item[1], day)) and (with_cess or not period.cess)
            ]
            by_rate: dict[int, list[Product]] = {}
            for product in products:
                by_rate.setdefault(product.period.rate, []).append(product)
            forms, note = tuple(trade.get("forms", ())), trade.get("note", "")
            trades.append(Trade(trade["kind"], trade["names"], forms, note, products, by_rate))
    return trades


@cache
def _catalogue() -> Any:
    return load_data(DATA / "trades.yaml")
