"""Bills that add up."""

from functools import lru_cache

from auditgym.dice import Dice
from auditgym.gstin import ALPHABET, check_character
from compliance_env.facts import Bill, Claim, Item
from compliance_env.generator.wording import Setting, data

LETTERS = ALPHABET[10:]
USUAL_STATE = 27
EXTRA_RUPEES = (160, 450)  # a drink, or whatever else is slipped onto a bill
OPENING_HOURS = (11 * 60, 22 * 60)


def make_bill(
    claim: Claim,
    setting: Setting,
    dice: Dice,
    *,
    taxed: bool,
    total: int | None = None,
    tip: int = 0,
    discount: int = 0,
    extra: Item | None = None,
) -> Bill:
    """A bill for the claim, or for another `total`. `extra` is a line to include; its amount is set here."""
    assert claim.day
    trade, step = setting.trade(claim), setting.step
    total = claim.amount if total is None else total
    net, tax = total - tip, 0
    if taxed:
        net = (net * 100 // (100 + trade.tax_percent) + step // 2) // step * step or net
        tax = net * trade.tax_percent // 200 * 2
    left, items = net + discount, []
    basket, portion = trade.portion is not None, trade.portion or net + discount + 1
    names = dice.sample(trade.items, dice.between(2, 3)) if basket else trade.items[: dice.between(1, 2)]
    for name in names[1:]:
        if price := int(left * (1 + dice.random()) * (0.22 if basket else 0.05)) // step * step:
            items.append(Item(name, price, None, price // portion + 1))
            left -= price
    if extra:
        price = min(int(left * (1 + dice.random()) * 0.2), int(dice.between(*EXTRA_RUPEES) * 100 / setting.rupees))
        items.append(Item(extra.name, price // step * step, extra.goods))
        left -= items[-1].amount
    return Bill(
        claim.merchant or "",
        bill_number(dice),
        claim.day,
        dice.between(*OPENING_HOURS) if claim.minute is None else claim.minute,
        (Item(names[0], left, None, left // portion + 1), *items),
        total,
        setting.terms.currency,
        tax,
        tip,
        discount,
        total - tip - net - tax,
        _tax_id(claim.merchant or "", claim.city, setting.indian) if taxed else None,
        claim.cabin,
        claim.quantity if trade.topic.unit == "person" else None,
    )


def bill_number(dice: Dice) -> str:
    return f"{dice.pick(LETTERS)}{dice.between(10_000, 99_999)}"


def untaxed(bill: Bill) -> Bill:
    """The plain bill for the same purchase, with the tax inside its prices."""
    first, *rest = bill.items
    items = (first._replace(amount=first.amount + bill.tax + bill.rounding), *rest)
    return bill._replace(items=items, tax=0, rounding=0, tax_id=None)


@lru_cache(maxsize=4096)
def _tax_id(merchant: str, city: str | None, indian: bool) -> str:
    """A supplier keeps one number, and in India one PAN under each state's code."""
    dice = Dice("tax id", merchant)
    if not indian:
        return str(dice.between(100_000_000, 999_999_999))
    state = data("setting")["gst_states"].get(city, USUAL_STATE)
    initial = (merchant or "A")[0].upper()
    holder = f"AA{dice.pick(LETTERS)}C{initial if initial in LETTERS else 'A'}"
    body = f"{state:02d}{holder}{dice.between(1000, 9999)}{dice.pick(LETTERS)}1Z"
    return body + check_character(body)
