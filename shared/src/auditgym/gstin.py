"""The check character of an Indian GST number, which bills carry in more than one environment."""

from operator import getitem

ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"

# Luhn modulo 36: every second character is doubled, and the two base-36 digits of the product are added.
_PLAIN = {character: value for value, character in enumerate(ALPHABET)}
_DOUBLED = {character: sum(divmod(2 * value, len(ALPHABET))) for character, value in _PLAIN.items()}
_WEIGHTS = (_PLAIN, _DOUBLED) * 7


def check_character(stem: str) -> str:
    """The fifteenth character, given the first fourteen."""
    return ALPHABET[-sum(map(getitem, _WEIGHTS, stem)) % len(ALPHABET)]
