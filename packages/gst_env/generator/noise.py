"""What OCR does to a page, kept to slips that a reader can undo for certain."""

import re

from auditgym.dice import Dice

CHARACTERS_A_SLIP = 40  # at the highest level
SLIPS_APART = 3  # so that none removes the neighbour that another relies on

_SLIPPED = {"0": "O", "1": "l", "5": "S", "8": "B", "o": "0", "l": "1", ",": ", "}  # spaces slip to nothing
# A lookalike stands only between two of its own kind, so that its neighbours say what it was.
# Each pattern opens with the character that it needs, which lets the search skip ahead to it.
_DIGIT = re.compile(r"([0158])(?<=[0-9].)(?=[,.]?[0-9])")
_LETTER = re.compile(r"([ol])(?<=[A-Za-z].)(?=[a-z]{2})")
_SPLIT = re.compile(r"(,)(?<=[0-9],)(?=[0-9]{3}\.[0-9]{2})")
_MERGED = re.compile(r"\.(?<=[0-9]\.)[0-9]{2}( +)(?=[1-9][0-9,]*\.[0-9]{2}(?![%.]))")
_SLIPS = (_DIGIT, _DIGIT, _LETTER, _LETTER, _SPLIT, _MERGED)
_REACH = 300  # characters in which a slip must find its place


def smudged(text: str, level: float, dice: Dice) -> str:
    """Confuse characters, split amounts at a comma and run columns together. `level` is from 0 to 1."""
    count = round(level * len(text) / CHARACTERS_A_SLIP)
    pieces, done = list[str](), 0
    for index in range(count):
        start = max(done + SLIPS_APART, int((index + dice.random()) * len(text) / count))
        match = dice.pick(_SLIPS).search(text, start)
        if match and match.start() < start + _REACH:
            pieces += (text[done : match.start(1)], _SLIPPED.get(match[1], ""))
            done = match.end(1)
    return "".join(pieces) + text[done:]
