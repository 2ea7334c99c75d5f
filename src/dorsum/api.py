"""The main job: whatever is known of some speech goes in, and its motion comes out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from dorsum.core.errors import DorsumError
from dorsum.core.motion import Motion
from dorsum.files.audio import AudioInput, Recording
from dorsum.files.outputs import File
from dorsum.inversion import hear, settle
from dorsum.inversion.model import load_model

if TYPE_CHECKING:
    from dorsum.measured.corpus import Take
    from dorsum.phonetics.alignment.aligner import Alignment


def animate(
    audio: AudioInput | None = None,
    rate: int | None = None,
    *,
    text: File | None = None,
    phones: File | Sequence[tuple[str, float, float]] | None = None,
    language: str | None = None,
    alphabet: str | None = None,
    tier: str | None = None,
    lexicon: File | Mapping[str, str] | None = None,
    speed: float = 1.0,
    coarticulation: str = "blend",
    coarticulation_model: File | None = None,
    model: File | None = None,
    speaker: str | None = None,
    threads: int | None = None,
) -> Motion:
    """Return the movement of the mouth in some speech: its sound, its words, or both.

    Args:
        audio: A path, or an array of samples (or of samples by channels) with its `rate`.
        text: The words. A `Path` names a transcript, subtitles or word times.
        phones: A label file, or `(label, start, end)` in seconds.
        language: A code such as `"fr"`. By default, English.
        alphabet: That of the labels, where they do not settle it.
        tier: The name or number of the TextGrid's tier to read.
        lexicon: Words with their phones, or a file of them, in place of the dictionary's.
        speed: How fast words with no audio are spoken.
        coarticulation: How phones become movement: `"dominance"`, `"sigmoid"` or their `"blend"`.
        coarticulation_model: A fitted model of that, in place of the shipped one.
        model: A network's folder, in place of the shipped one.
        speaker: Whose millimetres to answer in, for a network trained on several speakers.
        threads: For the network. By default, up to 4. The result does not depend on it.
    """
    recording = None if audio is None else Recording.of(audio, rate)
    if recording and speed != 1:
        raise DorsumError("a speed is for words alone: a recording keeps its own")
    network = load_model(model) if recording else None
    if text is None and phones is None:
        if not (recording and network):
            raise DorsumError("there is nothing to animate. Give a recording, text or phones")
        motion = settle(hear(recording, network, threads), network.description, speaker)
        return replace(motion, recording=recording, notes=motion.notes + recording.doubts())

    # Words are imported only now: starting up is most of what a short clip costs.
    from dorsum.coarticulation import articulate
    from dorsum.inversion import guidance
    from dorsum.phonetics.script import script_of
    from dorsum.phonetics.text.timing import timed

    def spoken(phones: Sequence[tuple[str, float, float]]) -> Motion:
        return articulate(phones, method=coarticulation, model=coarticulation_model)

    script = script_of(text, phones, alphabet=alphabet, language=language, tier=tier)
    if not (recording and network):
        script = timed(script, language, _lexicon(lexicon), speed)
        return replace(spoken(script.phones), words=script.words)

    listener = load_model() if network.description.measured else network
    frames = np.concatenate(list(hear(recording, listener, threads)))
    known = guidance.placed(script, frames, listener.description, language, _lexicon(lexicon))
    motion = guidance.sharpen(frames, listener.description, known, spoken)
    if listener is not network:  # a speaker's own model knows their mouth better than phones do
        own = settle(hear(recording, network, threads), network.description, speaker)
        motion = replace(
            motion, channels=own.channels, measured=True, notes=motion.notes + own.notes
        )
    return replace(motion, recording=recording, notes=motion.notes + recording.doubts())


def align(
    audio: AudioInput,
    text: File,
    *,
    rate: int | None = None,
    language: str | None = None,
    tier: str | None = None,
    lexicon: File | Mapping[str, str] | None = None,
    threads: int | None = None,
) -> "Alignment":
    """Return the timed phones of a transcript, as a tuple that also has `words` and `notes`.

    The arguments are those of `animate`.
    """
    from dorsum.inversion import guidance
    from dorsum.phonetics.script import script_of

    script, network = script_of(text, None, tier=tier), load_model()
    frames = np.concatenate(list(hear(Recording.of(audio, rate), network, threads)))
    known = guidance.placed(script, frames, network.description, language, _lexicon(lexicon))
    if not known.words:
        raise DorsumError("the transcript does not match the recording")
    return known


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
    from dorsum.measured.corpus import lone_take

    take = lone_take(Path(path), sensors)
    return read_take(
        take, audio=audio, text=text, phones=phones, language=language, alphabet=alphabet
    )


def read_take(
    take: "Take",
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
    from dorsum.measured.corpus import length_fault
    from dorsum.phonetics.script import script_of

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


def _lexicon(given: File | Mapping[str, str] | None) -> Mapping[str, str] | None:
    from dorsum.phonetics.text.pronunciation import read_lexicon

    return read_lexicon(Path(given)) if isinstance(given, str | PathLike) else given
