"""Finding a rulebook by its name or its path."""

from pathlib import Path

from auditgym.errors import InputError
from auditgym.files.settings import load_settings
from compliance_env.rulebook.engine import Policy
from compliance_env.rulebook.schema import Rulebook
from compliance_env.rulebook.terms import Terms

DEFAULT = "default"
SHIPPED = {path.stem: path for path in sorted(Path(__file__).with_name("shipped").glob("*.yaml"))}
PROSE_ENDINGS = (".md", ".markdown", ".txt", ".docx", ".pdf")


def is_prose(name: str) -> bool:
    return Path(name).suffix.lower() in PROSE_ENDINGS


def load_rulebook(name: str | None = None) -> Rulebook:
    path = SHIPPED.get(name or DEFAULT) or Path(name or DEFAULT)
    if is_prose(str(path)):
        raise InputError(f"{path}: prose cannot decide a claim; give a YAML rulebook, or serve it with --claims")
    if not path.exists():
        raise InputError(f"{path}: no such file, nor one of the shipped rulebooks: {', '.join(SHIPPED)}")
    return load_settings(path, Rulebook)


def load_policy(name: str | None = None) -> Policy:
    book = load_rulebook(name)
    return Policy(Terms(book), book.rules)
