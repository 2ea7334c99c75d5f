"""Find a character's shapes and bones by their usual names."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from dorsum.core.arrays import Floats
from dorsum.retarget.mapping import Rigging

# The shapes without which a set cannot speak, in the order in which sets are preferred.
# Character Creator's come first: its rigs also have some of ARKit's names, made for expressions.
_ESSENTIAL = {
    "character-creator": ("V_Open", "V_Explosive"),
    "character-creator-direct": ("Ah", "B_M_P", "W_OO"),
    "arkit": ("jawOpen", "mouthClose", "mouthPucker"),
    "oculus": ("PP", "aa", "ou"),
    "vrm": ("aa",),
}
_TONGUES = "audio2face", "metahuman", "character-creator"
_JAW_SHAPE = {"jawOpen": "0.4 * open * (1 - closed)"}
_LAST_RESORT = Rigging(shapes={"mouthOpen": "open * (1 - closed)", **_JAW_SHAPE})
JAW_DEGREES = "(3 * jaw + 9 * open) * (1 - closed)"
# A name that ends in the word "jaw", as in Head_Jaw, lowerJaw, CC_Base_JawRoot and jaw_jnt.
_JAW = re.compile(
    r"(^|[\W_]|[a-z0-9](?=J))"
    r"(?i:(lower_?)?jaw(root|_?bone|_?master|_?0*[01])?([\W_](m|c|jnt|joint))?)$"
)
# The bone that only marks a chain's end, and those to the left and the right of the midline.
_END_OR_SIDE = re.compile(r"end$|nub$|[\W_][lr]([\W_]|$)|left|right", re.IGNORECASE)


class Bone(NamedTuple):
    """A bone's name, and the character's left and a millimetre forward, in the bone's own axes."""

    name: str
    left: Floats
    forward: Floats


def plain(name: str) -> str:
    """Return what all spellings of a shape share: `face.mouthSmile_L` is `mouthsmileleft`."""
    name = re.sub(r"[._ ]l$", "left", re.sub(r"[._ ]r$", "right", name.strip().lower()))
    return re.sub(r"^(.*\.(?=\D))?(viseme_?|v_(?=..?$|sil$)|[at]\d\d_)?|[\W_]", "", name)


def by_names(rigging: Rigging, names: Sequence[str]) -> dict[str, str]:
    """Return the formula for each of a character's shapes that a mapping has one for.

    A shape's aliases count only if the character lacks the shape's own name.
    """
    present = set(map(plain, names))
    formulas: dict[str, str] = {}
    for name, formula in rigging.shapes.items():
        spellings = [name] if plain(name) in present else [name, *rigging.aliases.get(name, ())]
        formulas |= dict.fromkeys(map(plain, spellings), formula)
    found = {name: rigging.shapes.get(name) or formulas.get(plain(name)) for name in names}
    # A character with one shape for both sides takes the left's.
    found = {name: found[name] or formulas.get(plain(name) + "left") for name in names}
    return {name: formula for name, formula in found.items() if formula}


def usual_shapes(names: Sequence[str]) -> tuple[str, Rigging]:
    """Return the name of the best set that a character has, and that set in its own names."""
    chosen = next((name for name in _ESSENTIAL if _has_essentials(name, names)), "plain")
    rigging = _LAST_RESORT if chosen == "plain" else Rigging.load(chosen)
    shapes = by_names(rigging, names)
    # A set with a tongue of its own takes no other, which would move it twice as far.
    has_tongue = chosen in _TONGUES and any(map(lifts_tongue, shapes))
    for name in () if has_tongue else _TONGUES:
        other = Rigging.load(name)
        tongue = {key: formula for key, formula in other.shapes.items() if lifts_tongue(key)}
        shapes = by_names(Rigging(shapes=tongue), names) | shapes
    if chosen == "arkit" and {"tonguerollup", "tonguestretch"} <= set(map(plain, names)):
        chosen, rigging = "audio2face", Rigging.load("audio2face")
        shapes |= by_names(rigging, names)
    return chosen, Rigging(drives=rigging.drives, shapes=shapes)


def needs_jaw(rigging: Rigging) -> bool:
    """Say whether a character's mapped shapes leave its jaw shut, as Character Creator's do."""
    sets = "character-creator", "character-creator-direct"
    if any(_has_essentials(name, [*rigging.shapes]) for name in sets):
        return True
    return all("tongue" in name.lower() for name in rigging.shapes)


def jaw_shapes(names: Sequence[str]) -> dict[str, str]:
    """Return the formula for any shape that opens the jaw, for a character with no such bone."""
    return by_names(Rigging(shapes=_JAW_SHAPE), names)


def _has_essentials(chosen: str, names: Sequence[str]) -> bool:
    essential = _ESSENTIAL[chosen]
    cut = replace(Rigging.load(chosen), shapes={name: name for name in essential})
    return set(by_names(cut, names).values()) == set(essential)


def lifts_tongue(name: str) -> bool:
    """Say whether a shape or bone moves the tongue within the mouth, as ARKit's own cannot."""
    return "tongue" in name.lower() and name != "tongueOut"


def is_jaw(name: str) -> bool:
    return bool(_JAW.search(name)) and "upper" not in name.lower()


def is_tongue(name: str) -> bool:
    return "tongue" in name.lower() and not _END_OR_SIDE.search(name)


def usual_bones(jaw: Bone | None, tongue: Sequence[Bone]) -> Mapping[str, str]:
    """Return the formulas for a jaw, and for a tongue's bones from its root to its tip."""
    moves = {}

    def move(bone: Bone, kind: str, amount: str) -> None:
        for axis, share in zip("xyz", bone.left if kind == "rotate" else bone.forward, strict=True):
            if abs(share) > 1e-7:
                moves[f"{bone.name}.{kind}_{axis}"] = f"{share:.6g} * ({amount})"

    if jaw:
        move(jaw, "rotate", JAW_DEGREES)
    for index, bone in enumerate(tongue):
        # A turn about the left axis lowers the front. The root lifts the body; the rest, the tip.
        if index == 0 and len(tongue) > 1:
            move(bone, "rotate", "9 * body_down - 10 * max(body_up, back_up)")
        else:
            share = 1 / max(len(tongue) - 1, 1)
            move(
                bone,
                "rotate",
                f"{share:.4f} * (14 * tip_down - 36 * tip_up + 16 * max(body_up, back_up))",
            )
        move(bone, "translate", f"(8 * tongue_out - 7 * tongue_in) / {len(tongue)}")
    return moves
