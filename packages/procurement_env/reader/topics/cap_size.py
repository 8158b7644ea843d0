"""How large a cap is, against a year's fees."""

from decimal import Decimal
from typing import NamedTuple

from procurement_env.policy.terms import UNKNOWN, UNLIMITED
from procurement_env.reader.contract import Contract
from procurement_env.reader.figures import AMOUNTS, MONEY, NUMBER, PERIODS, money
from procurement_env.reader.layout import Sentence
from procurement_env.reader.patterns import Pattern, gap
from procurement_env.reader.statements import Force, Statement, governing
from procurement_env.reader.topics.phrases import EXCEPT, months

_MULTIPLE = Pattern(
    rf"(?P<times>{NUMBER}) ?(?:times|x|×)(?![a-z])|(?P<percent>{NUMBER})%|\b(?P<word>twice|double|triple|thrice|half)\b"
)
_MULTIPLE_WORDS = {"twice": 2.0, "double": 2.0, "triple": 3.0, "thrice": 3.0, "half": 0.5}
_A_YEAR = Pattern(
    r"annual|yearly",
    r"(?:contract|calendar|preceding|prior|previous|that|the|a|any|current|first|each|per) year\b|per annum",
)
_FEES = Pattern(
    r"fees|charges|amounts? (?:\w+ )?(?:paid|payable|received)|sums|price|value|compensation|payments|paid|payable"
)
_YEARLY_VALUE = Pattern(
    rf"(?:annual|yearly|annuali[sz]ed) (?:\w+ ){{0,2}}?(?:value|fees?|charges?|price|spend|amount){gap(110)}"
    rf"(?P<a>{MONEY})",
    rf"(?P<b>{MONEY})(?: \([^()]{{1,60}}\))?,? (?:in \w+ )?(?:per|a|each|for each|in each|every) (?:\w+ )?"
    r"(?:year|annum)",
    rf"(?P<c>{MONEY}) annually",
    rf"(?:fees|charges|value|price){gap(40)}(?:each|per|a|every) (?:contract )?year{gap(50)}(?P<d>{MONEY})",
    rf"(?P<monthly>{MONEY}),? (?:per|a|each|for each|every) (?:calendar )?month",
    rf"monthly (?:\w+ )?(?:fees?|charges?){gap(40)}(?P<monthly_too>{MONEY})",
    rf"(?P<quarterly>{MONEY}),? (?:per|a|each|for each|every) (?:calendar )?quarter",
    rf"quarterly (?:\w+ )?(?:fees?|charges?){gap(40)}(?P<quarterly_too>{MONEY})",
)
_TIMES_A_YEAR = {"monthly": 12, "quarterly": 4}
_NOT_THE_PRICE = Pattern(r"insur|liab|expenses|credit|per (?:user|seat|unit|hour)|interest|late")
_TRAILING = Pattern(rf"; (?!and|or)|\b(?:{EXCEPT}|provided (?:that|however))\b")


class Size(NamedTuple):
    """In years of fees, as far as the text lets us bound it."""

    least: float
    most: float
    stated: object  # equal for two caps that are the same, even if the annual value is unknown


def size_of(contract: Contract, text: str) -> Size | None:
    text = _TRAILING.compiled.split(text[:400])[0]
    fixed = [money(each) for each in AMOUNTS.compiled.findall(text)][:1]
    years = _years_of_fees(AMOUNTS.compiled.sub("", text))
    choice = max if "greater" in text or "higher" in text or "larger" in text else min
    compares = choice is max or any(word in text for word in ("lesser", "lower", "smaller", "is less"))
    bounds = [(years, years)] if years is not None else [(0.0, UNLIMITED)] if compares or not fixed else []
    annual = contract.once(annual_value) if fixed else None
    for currency, value in fixed:
        share = float(value / annual[1]) if value is not None and annual and annual[0] == currency else None
        bounds = [*(bounds if compares else []), (0.0, UNLIMITED) if share is None else (share, share)]
    if not fixed and years is None:
        return Size(0, UNLIMITED, "fees") if _FEES(text) or "?" in text else None
    return Size(choice(low for low, _ in bounds), choice(high for _, high in bounds), (tuple(fixed), years, choice))


def _years_of_fees(text: str) -> float | None:
    multiple = _MULTIPLE(text)
    period = PERIODS(text[multiple.end() :] if multiple else text)
    if "?" in text:
        return None
    if period and (length := months(period[0])) is not UNKNOWN:
        base = length / 12
    elif "monthly" in text and multiple:
        base = 1 / 12
    elif _A_YEAR(text):
        base = 1.0
    else:
        return None
    if multiple is None:
        return base
    if multiple["word"]:
        return base * _MULTIPLE_WORDS[multiple["word"]]
    return base * (float(multiple["times"]) if multiple["times"] else float(multiple["percent"]) / 100)


def annual_value(contract: Contract) -> tuple[str, Decimal, Sentence] | None:
    """What the buyer pays in a year, if the contract gives one figure for it."""
    found = []
    for sentence in contract.having("annual", "annum", " year", "month", "quarter"):
        match = _YEARLY_VALUE(sentence.plain) if "=" in sentence.plain else None
        if match and not _NOT_THE_PRICE(sentence.plain):
            currency, value = money(match[str(match.lastgroup)])
            yearly = value and value * _TIMES_A_YEAR.get(str(match.lastgroup).removesuffix("_too"), 1)
            plainly = "annual contract value" in sentence.plain
            found.append(Statement(f"{currency}={yearly or '?'}", sentence, Force.STATED if plainly else Force.IMPLIED))
    values = governing(contract, found)
    if len({each.value for each in values}) != 1:
        return None
    currency, value = money(str(values[0].value))
    return (currency, value, values[0].sentence) if value else None
