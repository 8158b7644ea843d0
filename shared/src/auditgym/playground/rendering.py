"""Layouts to HTML. Every value is escaped, so that markup in a document, a file's name or an error stays text."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from auditgym.playground import layout

PAGE = Path(__file__).with_name("page")
MAX_ROWS = 1_000  # more than any task has; a browser labours under many more

_jinja = Environment(
    loader=FileSystemLoader(PAGE),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_jinja.filters["label"] = layout.label
_jinja.tests["a"] = lambda value, kind: isinstance(value, getattr(layout, kind))
_jinja.globals["MAX_ROWS"] = MAX_ROWS


def render(template: str, **values: object) -> str:
    return _jinja.get_template(template).render(values)


def asset(name: str) -> str:
    return (PAGE / name).read_text(encoding="utf-8")
