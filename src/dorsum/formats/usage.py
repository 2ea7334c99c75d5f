"""Which settings some formats use. One that none of them uses is refused, and never ignored."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from dorsum.core.errors import DorsumError
from dorsum.formats.settings import Settings
from dorsum.formats.table import FORMATS

if TYPE_CHECKING:
    from dorsum.retarget.avatar import Avatar

# These follow from the others, or from the recording, and are nobody's choice.
_DERIVED = "tract_file", "sound_seconds"
_WITH_TEXTURES = "html", "glb", "vrm", "fbx"
_OUR_HEAD_ONLY = "usd", "usdc", "usda", "usdz", "bvh"
# Enough for every format that takes an avatar, in a message that still fits a line.
_MOST_LISTED = 8


def used_by(format: str, settings: Settings) -> list[str]:
    """Return the names of the settings that take effect in a format."""
    return [name for name in FORMATS[format].uses if not _obstacle(format, name, settings)]


def check_settings(formats: Sequence[str], settings: Settings) -> None:
    """Refuse a setting that none of some formats uses, and an avatar that one cannot move."""
    formats = [*dict.fromkeys(formats)]
    used = {name for format in formats for name in used_by(format, settings)}
    for name, default in Settings._field_defaults.items():
        if name not in (*used, *_DERIVED) and getattr(settings, name) != default:
            raise DorsumError(_why_unused(name, formats, settings))

    avatar = _avatar_of(settings)
    if "vrm" in formats and not (avatar and avatar.is_vrm):
        raise DorsumError("a .vrm file needs a VRM character. Name one with `avatar`")
    for format in formats:
        if avatar and "avatar" in used_by(format, settings):
            if format in ("vrm", "vrma"):
                avatar.require_expressions()
            else:
                avatar.require_controls()


def notes_on(formats: Sequence[str], settings: Settings, clips: Iterable[str] = ()) -> list[str]:
    """Return what a user would not expect of some formats, or of a library's `clips`."""
    notes = []
    for name in clips:
        from dorsum.formats.glb import clip_name

        if clip_name(name) != name:
            notes.append(f"the clip {name} is called {clip_name(name)}, or Godot would loop it")
    if not (avatar := _avatar_of(settings)):
        return notes
    if avatar.missing_textures and set(formats) & set(_WITH_TEXTURES):
        notes.append(
            f"the avatar's textures are not in its file: {', '.join(avatar.missing_textures)}. "
            "The outputs lack them too. Export it again with its textures embedded"
        )
    if avatar.is_vrm and {"glb", "clip"} & set(formats) and "vrma" not in formats:
        notes.append("VRM players do not play a GLB's clips. For them, write a .vrma")
    for format in formats:
        if format in _OUR_HEAD_ONLY:
            notes.append(f"{format} holds Dorsum's own head, and not the avatar")
    return notes


def _obstacle(format: str, name: str, settings: Settings) -> str | None:
    """Return when a format has no use for one of its settings, if that is so now."""
    holds_character = {"avatar", "tract"} <= set(FORMATS[format].uses)
    if name == "mapping" and holds_character and not settings.avatar:
        return "without `avatar`"
    # A page poses the tract for its side view, whoever the character is.
    if name == "tract" and holds_character and settings.avatar and format != "html":
        return "with `avatar`"
    if name == "tract" and format == "mp4" and settings.drawings:
        return "with `drawings`"
    if name == "avatar" and format == "vrma":
        avatar = _avatar_of(settings)
        return "that is not a VRM" if avatar and not avatar.is_vrm else None
    return None


def _why_unused(name: str, formats: Sequence[str], settings: Settings) -> str:
    for format in formats:
        if name in FORMATS[format].uses:
            return f"{format} has no use for `{name}` {_obstacle(format, name, settings)}"
    users = [format for format in FORMATS if name in FORMATS[format].uses]
    examples = ", ".join(users[:_MOST_LISTED]) + (" and others" if users[_MOST_LISTED:] else "")
    return f"`{name}` does nothing in {' or '.join(formats)}. It is for {examples}"


def _avatar_of(settings: Settings) -> "Avatar | None":
    if not settings.avatar:
        return None
    from dorsum.retarget.avatar import Avatar

    return Avatar.load(settings.avatar, settings.mapping)
