"""What OCR does to a page, kept to slips that a reader can undo for certain."""

import re

from auditgym.dice import Dice

CHARACTERS_A_SLIP = 30  # at the highest level

_LOOKALIKES = {"0": "O", "1": "l", "5": "S", "8": "B", "o": "0", "l": "1"}
# A lookalike stands only between two of its own kind, so that its neighbours say what it was.
_SLIP = re.compile(
    r"(?P<lookalike>(?<=[0-9])[0158](?=[,.]?[0-9])|(?<=[A-Za-z])[ol](?=[a-z]{2}))"
    r"|(?P<split>(?<=[0-9]),(?=[0-9]{3}\.[0-9]{2}))"
    r"|(?P<merged>(?<=[0-9]\.[0-9]{2}) +(?=[1-9][0-9,]*\.[0-9]{2}(?![%.])))"
)


def smudged(text: str, level: float, dice: Dice) -> str:
    """Confuse characters, split amounts at a comma and run columns together. `level` is from 0 to 1."""
    count = round(level * len(text) / CHARACTERS_A_SLIP)
    pieces, done = [], 0
    for index in range(count):
        # Slips keep a character apart, so that none removes the neighbour that another relies on.
        start = max(done + 3, int((index + dice.random()) * len(text) / count))
        if (match := _SLIP.search(text, start)) is None:
            break
        kind = match.lastgroup
        pieces += (text[done : match.start()], ", " if kind == "split" else _LOOKALIKES.get(match[0], ""))
        done = match.end()
    return "".join(pieces) + text[done:]
