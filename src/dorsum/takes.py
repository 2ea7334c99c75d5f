"""Read a measured take whole: its sensors, with its sound and its phones."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from dorsum.animation import align
from dorsum.corpus import Take, length_fault, lone_take
from dorsum.errors import DorsumError
from dorsum.motion import Motion
from dorsum.outputs import File
from dorsum.phonetics.script import script_of


def read_motion(
    path: File,
    *,
    sensors: File | None = None,
    audio: File | None = None,
    text: File | None = None,
    phones: File | None = None,
    language: str | None = None,
    alphabet: str | None = None,
) -> Motion:
    """Return an articulograph's take or a motion CSV, in its own coordinates.

    Args:
        sensors: A preset, a sensor map's file or `"1=tongue_tip,..."`, if the file does not say.
        audio: Its sound. By default, a recording of the same name.
        text: Its words, which are aligned to that sound. The rest are as for `animate`.
    """
    take = lone_take(Path(path), sensors)
    return read_take(
        take, audio=audio, text=text, phones=phones, language=language, alphabet=alphabet
    )


def read_take(
    take: Take,
    *,
    audio: File | None = None,
    text: File | None = None,
    phones: File | None = None,
    language: str | None = None,
    alphabet: str | None = None,
    tier: str | None = None,
    lexicon: File | Mapping[str, str] | None = None,
    threads: int | None = None,
) -> Motion:
    """Do `read_motion` for a take of a corpus. A fault in its own labels is only noted."""
    motion = (replace(take, audio=Path(audio)) if audio else take).read()
    notes = [*motion.notes]
    if motion.recording and (fault := length_fault(motion, motion.recording.seconds())):
        notes.append(fault)
    asked = text is not None or phones is not None
    try:
        script = (
            script_of(text, phones, alphabet=alphabet, language=language, tier=tier)
            if asked
            else take.script(alphabet, language)
        )
        if script.phones:
            motion = replace(motion, phones=script.phones, words=script.words)
        elif script.text and (asked or not motion.phones):
            if not motion.recording:
                raise DorsumError(f"{take.sensors}: its words cannot be aligned with no recording")
            found = align(
                motion.recording, script.text, language=language, lexicon=lexicon, threads=threads
            )
            motion = replace(motion, phones=found, words=found.words)
            notes += found.notes
    except DorsumError as error:
        if asked:
            raise
        notes.append(f"its labels were not used: {error}")
    return replace(motion, notes=tuple(notes))
