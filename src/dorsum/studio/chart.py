"""The chart of sounds, and the few phones that show each being made."""

from dorsum.core import ipa
from dorsum.core.phone import SILENCE, Phone

_PLACES = {
    "bilabial": "lips", "labiodental": "lip, teeth", "dental": "teeth", "alveolar": "ridge",
    "postalveolar": "past ridge", "palatal": "palate", "velar": "velum", "uvular": "uvula",
    "glottal": "throat",
}  # fmt: skip
_MANNERS = {
    "stop": "p b t d k ɡ ʔ",
    "nasal": "m n ɲ ŋ",
    "fricative": "f v θ ð s z ʃ ʒ ç x ʁ h",
    "affricate": "ts dz tʃ dʒ",
    "trill, tap": "r ɾ ʀ",
    "approximant": "l ɹ j ɥ w",
}
_BACKNESS = {name: name for name in ("front", "central", "back")}
_HEIGHTS = {
    "close": "i y ɨ u",
    "near-close": "ɪ ʏ ʊ",
    "close-mid": "e ø ə o",
    "open-mid": "ɛ œ ɜ ɝ ʌ ɔ",
    "open": "æ a ɐ ɑ ɒ",
    "nasal": "ɛ̃ ɔ̃ ɑ̃",
}


def tables() -> list[dict[str, object]]:
    """Return the consonants and the vowels, as rows of cells of symbols with their descriptions."""

    def cell(symbols: str, column: str) -> list[tuple[str, str]]:
        return [
            (symbol, ipa.describe(symbol))
            for symbol in symbols.split()
            if column in ipa.segments(symbol)[-1]
        ]

    return [
        {
            "name": name,
            "columns": [*columns.values()],
            "rows": [
                [row, *(cell(symbols, column) for column in columns)]
                for row, symbols in rows.items()
            ],
        }
        for name, columns, rows in (
            ("Consonants", _PLACES, _MANNERS),
            ("Vowels", _BACKNESS, _HEIGHTS),
        )
    ]


def demonstration(symbol: str) -> list[Phone]:
    """Return a vowel held, or a consonant held between two neutral vowels."""
    if ipa.has(symbol, "vowel"):
        spoken = [Phone(symbol, 0.4, 1.3)]
    else:
        spoken = [Phone("ə", 0.4, 0.65), Phone(symbol, 0.65, 1.05), Phone("ə", 1.05, 1.3)]
    return [*spoken, Phone(SILENCE, 1.3, 1.8)]
