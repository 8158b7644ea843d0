"""Amounts in words, by lakhs and crores."""

from functools import cache

from gst_env.invoice import RUPEE
from gst_env.numerals import ONES, TENS

_SCALES = ((10**7, "Crore"), (10**5, "Lakh"), (1000, "Thousand"))


def in_words(amount: int) -> tuple[str, str]:
    """The rupees, and the paise as a phrase that follows them (empty if there are none)."""
    rupees, paise = divmod(amount, RUPEE)
    words = []
    for size, name in _SCALES:
        if rupees >= size:
            count, rupees = divmod(rupees, size)
            words.append(f"{_under_thousand(count)} {name}")
    if rupees or not words:
        words.append(_under_thousand(rupees))
    return " ".join(words), f" and {_under_thousand(paise)} Paise" if paise else ""


@cache
def _under_thousand(number: int) -> str:
    hundreds, rest = divmod(number, 100)
    words = [ONES[hundreds], "hundred"] if hundreds else []
    if rest >= len(ONES):
        words.append(TENS[rest // 10 - 2])
        rest %= 10
    if rest or not words:
        words.append(ONES[rest])
    return " ".join(words).title()
