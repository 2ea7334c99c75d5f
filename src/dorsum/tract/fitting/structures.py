"""The structures of the vocal tract that contours can trace, and what people call them."""

import re
import unicodedata
from functools import lru_cache

POINT_COUNTS = {
    "tongue": 48, "palate": 20, "pharynx": 16, "velum": 24, "jaw": 12, "upper_lip": 16,
    "lower_lip": 16, "epiglottis": 16, "larynx": 12, "head": 16, "chin": 12,
}  # fmt: skip
"""How many evenly spaced points each structure gets. `head` is anything rigid, such as the nose."""

# Each structure's other names, in English and French, with no spaces or punctuation.
_OTHER_NAMES = {
    "tongue": "langue",
    "palate": "hardpalate palais palaisdur maxilla",
    "pharynx": "pharynxwall pharyngealwall rearwall backwall",
    "velum": "softpalate voile",
    "jaw": "mandible mandibleincisor mandibleincisior lowerincisor mandibule",
    "upper_lip": "levresuperieure",
    "lower_lip": "levreinferieure",
    "epiglottis": "epiglotte",
    "larynx": "vocalfolds glottis",
    "head": "nose",
    "chin": "menton",
}
_NAMES = {
    spelling: name
    for name, others in _OTHER_NAMES.items()
    for spelling in (name.replace("_", ""), *others.split())
}


@lru_cache(maxsize=1024)
def words_of(label: str) -> tuple[str, ...]:
    """Return a label's words, free of letter case, accents and punctuation."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", label) if not unicodedata.combining(c))
    return tuple(re.findall(r"[^\W\d_]+|\d+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", plain).lower()))


@lru_cache(maxsize=1024)
def structure_of(label: str) -> str | None:
    """Return the structure that a label such as `S16_F0952_soft-palate` ends in, if any."""
    words = [word for word in words_of(label) if not word.isdigit()]
    endings = ("".join(words[start:]) for start in range(len(words)))
    return next((_NAMES[ending] for ending in endings if ending in _NAMES), None)
