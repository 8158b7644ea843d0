"""Bills that add up."""

from auditgym.dice import Dice
from compliance_env.facts import Bill, Claim, Item
from compliance_env.generator.wording import Setting, data

ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
LETTERS = ALPHABET[10:]
# What each character of a GSTIN adds to its Luhn mod 36 sum.
PLAIN = {character: value for value, character in enumerate(ALPHABET)}
DOUBLED = {character: sum(divmod(2 * value, 36)) for character, value in PLAIN.items()}
USUAL_STATE = 27
BASKETS = ("meal", "supplies", "gift")  # bills of several like things, where others have one charge and a small fee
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
    trade, step = setting.trades[claim.category or ""], setting.step
    total = claim.amount if total is None else total
    net, tax = total - tip, 0
    if taxed:
        net = (net * 100 // (100 + trade.tax_percent) + step // 2) // step * step or net
        tax = net * trade.tax_percent // 200 * 2
    left, items = net + discount, []
    basket = trade.topic.kind in BASKETS
    names = dice.sample(trade.items, dice.between(2, 3)) if basket else trade.items[: dice.between(1, 2)]
    for name in names[1:]:
        if price := int(left * (1 + dice.random()) * (0.22 if basket else 0.05)) // step * step:
            items.append(Item(name, price))
            left -= price
    if extra:
        items.append(Item(extra.name, int(left * (1 + dice.random()) * 0.2) // step * step, extra.goods))
        left -= items[-1].amount
    return Bill(
        claim.merchant or "",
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
    letter, serial = divmod(dice.between(0, len(LETTERS) * 90_000 - 1), 90_000)
    return f"{LETTERS[letter]}{10_000 + serial}"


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
    total = sum(map(PLAIN.__getitem__, body[::2])) + sum(map(DOUBLED.__getitem__, body[1::2]))
    return body + ALPHABET[-total % 36]
