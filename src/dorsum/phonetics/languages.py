"""The codes that name languages."""

import re

from dorsum.core.errors import DorsumError

ENGLISH = "en"

_NAMES = {"english": ENGLISH, "french": "fr", "français": "fr"}


def language_code(language: str) -> str:
    """Return a code such as `pt-br`, however a user typed it."""
    code = language.strip().lower().replace("_", "-")
    code = _NAMES.get(code, code)
    if not re.fullmatch(r"[a-z]{2,3}(-\w+)*", code, re.ASCII):
        raise DorsumError(f"unknown language {language!r}. Use a code such as en, fr or de")
    return code
