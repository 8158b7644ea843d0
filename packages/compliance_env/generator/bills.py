"""Bills that add up."""

from auditgym.dice import Dice
from compliance_env.facts import Bill, Claim, Item
from compliance_env.generator.wording import Setting, data

ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
LETTERS = ALPHABET[10:]
USUAL_STATE = 27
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
    assert claim.category and claim.day and claim.merchant
    trade, step = setting.trades[claim.category], setting.step
    total = claim.amount if total is None else total
    net, tax = total - tip, 0
    if taxed:
        net = (net * 100 // (100 + trade.tax_percent) + step // 2) // step * step or net
        tax = net * trade.tax_percent // 200 * 2
    left, items = net + discount, []
    names = dice.sample(trade.items, 3) if trade.topic.kind == "meal" else trade.items[: dice.between(1, 2)]
    for item in [*(Item(name, 0) for name in names[1:]), *([extra] if extra else [])]:
        price = int(left * (0.1 + 0.25 * dice.random())) // step * step
        if price or item is extra:
            items.append(Item(item.name, price, item.goods))
            left -= price
    return Bill(
        claim.merchant,
        bill_number(dice),
        claim.day,
        dice.between(*OPENING_HOURS) if claim.minute is None else claim.minute,
        (Item(names[0], left), *items),
        total,
        setting.terms.currency,
        tax,
        tip,
        discount,
        total - tip - net - tax,
        _tax_id(claim, setting, dice) if taxed else None,
        claim.cabin,
        claim.quantity if trade.topic.unit == "person" else None,
    )


def bill_number(dice: Dice) -> str:
    return f"{dice.pick(LETTERS)}{dice.between(10_000, 99_999)}"


def untaxed(bill: Bill) -> Bill:
    """The plain bill for the same purchase, with the tax inside its prices."""
    first, *rest = bill.items
    items = (Item(first.name, first.amount + bill.tax + bill.rounding, first.goods), *rest)
    return bill._replace(items=items, tax=0, rounding=0, tax_id=None)


def _tax_id(claim: Claim, setting: Setting, dice: Dice) -> str:
    if not setting.indian:
        return str(dice.between(100_000_000, 999_999_999))
    state = data("setting")["gst_states"].get(claim.city, USUAL_STATE)
    initial = (claim.merchant or "A")[0].upper()
    holder = f"AA{dice.pick(LETTERS)}C{initial if initial in LETTERS else 'A'}"
    body = f"{state:02d}{holder}{dice.between(1000, 9999)}{dice.pick(LETTERS)}1Z"
    doubled = [2 * int(character, 36) for character in body[1::2]]
    total = sum([int(character, 36) for character in body[::2]]) + sum([each // 36 + each % 36 for each in doubled])
    return body + ALPHABET[-total % 36]
