"""The viewer's pages, and the script that is built for them from `web/`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

FOLDER = Path(__file__).parent


def filled(page: str, fields: Mapping[str, Iterable[bytes]]) -> Iterator[bytes]:
    """Yield a page with each `{{name}}` replaced: by a field, or by the part of that name."""
    parts = {path.stem: [path.read_bytes()] for path in (FOLDER / "parts").iterdir()}
    for index, piece in enumerate(re.split(rb"\{\{(\w+)\}\}", (FOLDER / page).read_bytes())):
        yield from {**parts, **fields}[piece.decode()] if index % 2 else [piece]
