"""Names that load on first use, because starting up is most of what a short clip costs."""

from collections.abc import Mapping
from importlib import import_module


def load_name(package: str, name: str, homes: Mapping[str, str]) -> object:
    """Do a package's `__getattr__`, given the module within it that defines each name."""
    if name not in homes:
        raise AttributeError(f"module {package!r} has no attribute {name!r}")
    return getattr(import_module(f"{package}.{homes[name]}"), name)
