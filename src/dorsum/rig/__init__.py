"""The default head, and how a motion poses it."""

from functools import cache

from dorsum.rig import palate, skin, teeth, tongue, trim
from dorsum.rig.mesh import Part


@cache
def head() -> tuple[Part, ...]:
    """Return every part of the head at rest."""
    return (*skin.build(), *trim.build(), *teeth.build(), palate.build(), tongue.build())
