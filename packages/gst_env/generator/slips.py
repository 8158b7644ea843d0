"""How a figure goes wrong."""

from auditgym.dice import Dice
from auditgym.gstin import check_character
from gst_env.generator.sales import Item
from gst_env.invoice import RUPEE
from gst_env.law.rates import MAIN_SLABS, rate_table

SMALLEST_SLIP = 12 * RUPEE  # well clear of any rounding
USUAL_SLABS = MAIN_SLABS[:-1]  # nobody slips into the rate for luxuries
_PAN_DIGITS = range(7, 11)
_LOOKALIKES = [set(pair) for pair in ("0O", "1I", "1L", "5S", "8B")]  # a wrong one would pass for a slip of OCR


def mistyped(dice: Dice, amount: int) -> int:
    """Two digits of the rupees swapped, or else some rupees more or fewer. The paise stay, as they would."""
    rupees, paise = divmod(amount, RUPEE)
    digits = str(rupees)
    if len(digits) > 3 and dice.chance(0.4):
        at = dice.between(1, len(digits) - 2)
        swapped = int(digits[:at] + digits[at + 1] + digits[at] + digits[at + 2 :]) * RUPEE + paise
        if abs(swapped - amount) >= SMALLEST_SLIP:
            return swapped
    gap = SMALLEST_SLIP + dice.between(0, max(rupees // 12, 20)) * RUPEE
    return amount - gap if amount > 3 * gap and dice.chance(0.35) else amount + gap


def mistyped_gstin(dice: Dice, gstin: str) -> str:
    """One digit of the PAN changed, which the check character always shows."""
    while True:
        at = dice.pick(_PAN_DIGITS)
        wrong = f"{gstin[:at]}{(int(gstin[at]) + dice.between(1, 9)) % 10}{gstin[at + 1 :]}"
        if {wrong[-1], check_character(wrong)} not in _LOOKALIKES:
            return wrong


def other_rate(dice: Dice, item: Item) -> int:
    """The item's rate of another period, where it had one; or else a slab that nothing under its code bears."""
    table, lawful = rate_table(), (0, item.period.rate, *item.period.others)
    history = [period.rate for period in table.entries[table.covering(item.hsn) or ""].periods]
    return dice.pick([rate for rate in history if rate not in lawful] or [s for s in USUAL_SLABS if s not in lawful])
