"""Whether a purchase's description names something on which section 17(5) blocks the credit."""

import re
from functools import cache, lru_cache
from pathlib import Path

from auditgym.files.data import load_data


@lru_cache(maxsize=2**12)
def blocked_as(description: str | None) -> str | None:
    """The class of blocked purchase that the description names without naming its exception, or None."""
    for name, words, unless in _classes() if description else ():
        if words.search(description or "") and not (unless and unless.search(description or "")):
            return name
    return None


@cache
def _classes() -> list[tuple[str, re.Pattern[str], re.Pattern[str] | None]]:
    data = load_data(Path(__file__).parent / "data/blocked.yaml")
    return [
        (name, _any_of(each["words"]), _any_of(each["unless"]) if each["unless"] else None)
        for name, each in data.items()
    ]


def _any_of(phrases: list[str]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, phrases))})\b", re.IGNORECASE)
