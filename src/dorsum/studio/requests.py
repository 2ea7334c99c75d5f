"""What one request asks for. Everything stays in memory, and no parameter can name a file."""

from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from dorsum.api import animate, posed, to_bytes
from dorsum.core.errors import DorsumError
from dorsum.core.motion import Motion
from dorsum.core.phone import Phone
from dorsum.files.audio import Recording, duration_text
from dorsum.formats.settings import Settings
from dorsum.formats.table import FORMATS, format_named
from dorsum.formats.usage import check_settings, notes_on, used_by
from dorsum.retarget.avatar import Avatar
from dorsum.retarget.mapping import SETS
from dorsum.studio import Limits, chart, views

# Phones that come with no times each last this long, which is slow, clear speech.
_PHONE_SECONDS = 0.12


class Query(BaseModel):
    """The parameters of `/api/animate`. Those of `dorsum.animate` and `export` keep their names."""

    model_config = ConfigDict(extra="forbid")

    format: str = "csv"
    text: str | None = Field(default=None, max_length=5000)
    phones: str | None = Field(
        default=None, max_length=5000, description="with spaces between them"
    )
    sound: str | None = Field(default=None, max_length=8, description="one phone to demonstrate")
    track: int | None = Field(default=None, description="the recording's sound track, from 1")
    channel: int | None = Field(default=None, description="one channel of it, from 1")
    language: str | None = Field(default=None, max_length=20)
    speed: float = 1
    coarticulation: Literal["blend", "dominance", "sigmoid"] = "blend"
    fps: float | None = Field(default=None, le=120)
    time: float | None = None
    mapping: str | None = None
    intensity: float = 1
    reduce: float = 0
    avatar_bytes: int = Field(
        default=0, ge=0, description="how much of the body, before the sound, is a GLB"
    )


def shipped_set(name: str | None) -> str | None:
    """Return the name of a shipped mapping. A client may not name one of the server's files."""
    if name is not None and name.lower() not in SETS:
        raise DorsumError(f"the mapping must be one of: {', '.join(SETS)}")
    return name


def settings_of(avatar: bytes, query: Query | None = None) -> Settings:
    """Return the settings for an uploaded avatar, or for our head if there are no bytes."""
    query = query or Query()
    mapping = shipped_set(query.mapping)
    return Settings.of(
        avatar=Avatar(avatar, Path("the avatar"), mapping) if avatar else None,
        mapping=mapping,
        fps=query.fps,
        time=query.time,
        intensity=query.intensity,
        reduce=query.reduce,
    )


class Download(NamedTuple):
    """A file's content and suffix, and what the user would not expect of it."""

    content: bytes
    suffix: str
    notes: list[str]


def file(query: Query, body: bytes, limits: Limits, *, from_page: bool = False) -> Download:
    """Return a file. The studio's page sends the avatar that it shows, whatever the format."""
    format = format_named(query.format)
    if format == "vrm":
        raise DorsumError("VRM players ignore the clips in a .vrm. Ask for the format vrma")
    settings = settings_of(body[: query.avatar_bytes], query)
    notes = notes_on([format], settings)
    if from_page and "avatar" not in used_by(format, settings):
        settings = settings._replace(avatar=None)
    check_settings([format], settings)
    motion = _motion(query, body[query.avatar_bytes :], limits)
    return Download(to_bytes(motion, format, settings), FORMATS[format].suffix, notes)


def take(query: Query, body: bytes, limits: Limits) -> bytes:
    """Return the JSON that the studio's page draws."""
    settings = settings_of(body[: query.avatar_bytes], query)
    check_settings(["html"], settings)
    motion = _motion(query, body[query.avatar_bytes :], limits)
    notes = list(motion.notes)
    if motion.recording and not any(phone.symbol for phone in motion.phones):
        notes = ["No speech was heard"]
    if isinstance(settings.avatar, Avatar):
        notes += [line.partition(":")[0] for line in settings.avatar.report[:1]]
    notes += notes_on(["html"], settings)
    return views.take(posed(replace(motion, notes=tuple(notes)), settings), settings)


def _motion(query: Query, sound: bytes, limits: Limits) -> Motion:
    most_seconds = 60 * limits.minutes
    phones = _phones(query)
    if phones is not None and sound:
        raise DorsumError("phones with no times cannot go with a recording. Send its text")
    if phones is None and not sound and query.text is None:
        raise DorsumError("the recording is empty. Send a file as the body, or words as ?text=")
    motion = animate(
        Recording(sound, name="the recording", most_seconds=most_seconds) if sound else None,
        track=query.track,
        channel=query.channel,
        text=query.text,
        phones=phones,
        language=query.language,
        speed=query.speed,
        coarticulation=query.coarticulation,
        threads=1,
    )
    if motion.duration > most_seconds + 1:
        raise DorsumError(f"the speech is longer than the limit of {duration_text(most_seconds)}")
    return motion


def _phones(query: Query) -> list[Phone] | None:
    if query.sound:
        return chart.demonstration(query.sound)
    if not query.phones:
        return None
    return [
        Phone(symbol, index * _PHONE_SECONDS, (index + 1) * _PHONE_SECONDS)
        for index, symbol in enumerate(query.phones.split())
    ]
