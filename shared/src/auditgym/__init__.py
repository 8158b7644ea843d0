"""The library under the auditgym environments. Importing it loads nothing heavy."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from auditgym.session import Session

__version__ = "0.1.0"


def make(name: str, **options: object) -> "Session":
    """An in-process session on an installed environment, such as `make("gst_env")`."""
    from auditgym.plugin import find_plugin
    from auditgym.session import Session

    return Session(find_plugin(name).load(**options))


def lazy_exports(package: str, version: str, names: Sequence[str]) -> Callable[[str], object]:
    """A package's `__getattr__`: its client and models load on first use, because OpenEnv takes seconds to import."""
    if version != __version__:
        raise ImportError(
            f"{package} {version} cannot run on auditgym {__version__}, which was loaded from {__path__[0]}. "
            "Install every auditgym environment from the same release."
        )

    def export(name: str) -> object:
        if name not in names:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return getattr(import_module(f"{package}.{'client' if name.endswith('Env') else 'models'}"), name)

    return export
