"""The classes of words in `classes.tsv`."""

from functools import cache

from dorsum.core.tables import read_table


@cache
def words_of(name: str, language: str = "*") -> frozenset[str]:
    """Return the words of a class, in lower case. A language may have none."""
    rows = read_table("dorsum.phonetics.text", "classes.tsv")
    own = (row for row in rows if row["class"] == name and row["language"] == language)
    return frozenset(word for row in own for word in row["words"].split())
