"""What one request asks for. Everything stays in memory, and no parameter can name a file."""

import io
from dataclasses import replace
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from dorsum.api import animate
from dorsum.core.errors import DorsumError
from dorsum.core.motion import Motion
from dorsum.core.phone import Phone
from dorsum.files.audio import Recording, duration_text
from dorsum.formats import FORMATS, Settings, format_named, posed, writers
from dorsum.retarget.avatar import Avatar
from dorsum.retarget.mapping import SETS
from dorsum.studio import Limits, chart, views

_PHONE_SECONDS = 0.12


class Query(BaseModel):
    """The parameters of `/api/animate`. Those of `dorsum.animate` and `export` keep their names."""

    model_config = ConfigDict(extra="forbid")

    format: str = "csv"
    text: str | None = Field(None, max_length=5000)
    phones: str | None = Field(None, max_length=5000, description="with spaces between them")
    sound: str | None = Field(None, max_length=8, description="one phone to demonstrate")
    language: str | None = Field(None, max_length=20)
    speed: float = 1
    coarticulation: Literal["blend", "dominance", "sigmoid"] = "blend"
    fps: float | None = Field(None, le=120)
    time: float | None = None
    mapping: str | None = None
    intensity: float = 1
    reduce: float = 0
    avatar_bytes: int = Field(
        0, ge=0, description="how much of the body, before the sound, is a GLB"
    )


def shipped_set(name: str | None) -> str | None:
    """Return the name of a shipped mapping. A client may not name one of the server's files."""
    if name is not None and name.lower() not in SETS:
        raise DorsumError(f"the mapping must be one of: {', '.join(SETS)}")
    return name


def settings_of(avatar: bytes, mapping: str | None = None) -> Settings:
    mapping = shipped_set(mapping)
    return Settings(
        avatar=Avatar(avatar, Path("the avatar"), mapping) if avatar else None, mapping=mapping
    )


def file(query: Query, body: bytes, limits: Limits) -> tuple[bytes, str]:
    """Return a file's content and its suffix."""
    name = format_named(query.format)
    motion, settings = _prepared(query, body, limits)
    (write,) = writers(motion, [name], settings)
    assert callable(write)
    write(buffer := io.BytesIO())
    return buffer.getvalue(), FORMATS[name].suffix


def take(query: Query, body: bytes, limits: Limits) -> bytes:
    motion, settings = _prepared(query, body, limits)
    if motion.recording and not any(phone.symbol for phone in motion.phones):
        motion = replace(motion, notes=("No speech was heard",))
    if isinstance(settings.avatar, Avatar):
        motion = replace(
            motion,
            notes=(*motion.notes, *(line.partition(":")[0] for line in settings.avatar.report[:1])),
        )
    return views.take(posed(motion, settings), settings)


def _prepared(query: Query, body: bytes, limits: Limits) -> tuple[Motion, Settings]:
    settings = settings_of(body[: query.avatar_bytes], query.mapping)
    settings = settings._replace(
        fps=query.fps, time=query.time, intensity=query.intensity, reduce=query.reduce
    )
    sound, most = body[query.avatar_bytes :], 60 * limits.minutes
    phones = None
    if query.sound or query.phones:
        if sound:
            raise DorsumError("phones with no times cannot go with a recording. Send its text")
        symbols = enumerate((query.phones or "").split())
        spelled = [
            Phone(symbol, n * _PHONE_SECONDS, (n + 1) * _PHONE_SECONDS) for n, symbol in symbols
        ]
        phones = chart.demonstration(query.sound) if query.sound else spelled
    elif not sound and query.text is None:
        raise DorsumError("the recording is empty. Send a file as the body, or words as ?text=")
    motion = animate(
        Recording(sound, name="the recording", most_seconds=most) if sound else None,
        text=query.text,
        phones=phones,
        language=query.language,
        speed=query.speed,
        coarticulation=query.coarticulation,
        threads=1,
    )
    if motion.duration > most + 1:
        raise DorsumError(f"the speech is longer than the limit of {duration_text(most)}")
    return motion, settings
