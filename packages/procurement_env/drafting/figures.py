"""Numbers as contracts write them: in words and digits, in business days, in lakhs, or as a formula."""

from functools import cache

from auditgym.dice import Dice, Odds
from auditgym.values import grouped
from procurement_env.drafting.library import wording
from procurement_env.drafting.values import WORKING_WEEKS
from procurement_env.policy.lines import figure
from procurement_env.policy.terms import DAYS_A_BUSINESS_DAY, DAYS_A_MONTH

REDACTED = "[***]"
LAKH, CRORE, MILLION = 10**5, 10**7, 10**6

_ONES = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)  # fmt: skip
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SCALES = ((10**9, "billion"), (MILLION, "million"), (1000, "thousand"), (100, "hundred"))
_COUNTS = Odds({"{words} ({digits})": 71, "{digits}": 16, "{words}": 9, "{digits} ({words})": 4})


@cache
def in_words(number: int) -> str:
    for size, name in _SCALES:
        if number >= size:
            head, rest = divmod(number, size)
            return f"{in_words(head)} {name}" + (f"{' and' * (rest < 100)} {in_words(rest)}" if rest else "")
    if number < len(_ONES):
        return _ONES[number]
    return _TENS[number // 10 - 2] + (f"-{_ONES[number % 10]}" if number % 10 else "")


def count(number: float, unit: str, dice: Dice) -> str:
    """Such as `forty-five (45) days`."""
    whole = round(number)
    return f"{dice.draw(_COUNTS).format(words=in_words(whole), digits=whole)} {unit}{'s' * (whole != 1)}"


def mistyped(number: float, digits: float, unit: str) -> str:
    """Words and digits that disagree. By convention the words govern."""
    return f"{in_words(round(number))} ({round(digits)}) {unit}"


def days(number: float, dice: Dice, *, notice: bool, plain: bool) -> str:
    if number in WORKING_WEEKS and not plain:
        return count(number / DAYS_A_BUSINESS_DAY, "Business Day", dice)
    if notice and number % DAYS_A_MONTH == 0 and number > DAYS_A_MONTH and not plain and dice.chance(0.3):
        return count(number / DAYS_A_MONTH, "month", dice)
    return count(number, "calendar day" if dice.chance(0.15) else "day", dice)


def months(number: float, dice: Dice) -> str:
    if number % 12 == 0 and dice.chance(0.6):
        return count(number / 12, "year", dice)
    return count(number, "month", dice)


def money(number: float, currency: str, dice: Dice) -> str:
    whole = round(number)
    if currency == "INR":
        size, name = (CRORE, "crore") if whole >= CRORE else (LAKH, "lakh")
        if whole % (size // 100) == 0 and dice.chance(0.5):
            return f"INR {figure(whole / size)} {name}"
        return f"INR {grouped(whole * 100)[:-3]}"
    if currency == "EUR":
        return f"EUR {whole:,}" if whole < MILLION or dice.chance(0.5) else f"{whole:,} EUR".replace(",", ".")
    styles = [f"USD {whole:,}", f"US${whole:,}", f"{in_words(whole)} US dollars (US${whole:,})"]
    if whole % (MILLION // 2) == 0 and whole >= MILLION:
        styles.append(f"USD {figure(whole / MILLION)} million")
    return dice.pick(styles)


def multiple(times: float, dice: Dice) -> str:
    """A cap as a share of the annual fees."""
    base = dice.pick(("the annual Fees", "the annual contract value"))
    if times % 1 or times == 1 or dice.chance(0.25):
        return f"{figure(times * 100)}% of {base}"
    return f"twice {base}" if times == 2 and dice.chance(0.3) else f"{count(times, 'time', dice)} {base}"


def months_of_fees(times: float, dice: Dice) -> str:
    formula: str = dice.pick(wording("frames")["months_of_fees"])
    return formula.format(count(times * 12, "month", dice))


def sum_of_money(times: float, annual_value: int, currency: str, dice: Dice) -> str:
    """A cap that has to be compared with the annual value: a fixed sum, or the greater or lesser of two limbs."""
    if dice.chance(0.6):
        return money(times * annual_value, currency, dice)
    word, other = dice.pick((("greater", times / 2), ("lesser", times * 2)))
    in_money, as_share = dice.shuffled((times, other))
    return f"the {word} of {money(in_money * annual_value, currency, dice)} and {multiple(as_share, dice)}"


def law(place: str, dice: Dice) -> str:
    names: list[str] = wording("names")["laws"].get(place, [f"the laws of {place}"])
    return dice.pick(names)
