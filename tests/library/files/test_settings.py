import pytest

from auditgym.errors import InputError
from auditgym.files.settings import Settings, load_settings


class Rule(Settings):
    limit: int


class Book(Settings):
    rules: tuple[Rule, ...]


def load(tmp_path, text):
    (tmp_path / "book.yaml").write_text(text)
    return load_settings(tmp_path / "book.yaml", Book)


def test_a_sound_file(tmp_path):
    assert load(tmp_path, "rules:\n  - &a {limit: 5}\n  - *a\n") == Book(rules=(Rule(limit=5),) * 2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rules:\n  - limit: 5\n  - limit: high\n", r"book.yaml:3: rules.1.limit: .*integer"),
        ("rules:\n  - limit: 5\n    limt: 6\n", r"book.yaml:3: rules.0.limt"),
        ("rules:\n  - limit: 5\n    limit: 6\n", r"book.yaml:3: 'limit' is given twice"),
        ("rules: [\n", r"book.yaml:2: not valid YAML"),
        ("rules: !!python/name:os.system\n", "not valid YAML"),
        ("rules: 2026-13-45\n", "not valid YAML"),
        ("# nothing\n", "empty"),
        ("[" * 5000, "nesting depth"),
        ("rules: &a [*a, *a]\n", "counting aliases"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_reported_with_its_place(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        load(tmp_path, text)
