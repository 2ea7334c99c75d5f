"""The one place where sources meet destinations: speech to a motion, and a motion to files.

Each function imports its stages when it is called. Starting up is most of what a short clip costs,
and no call needs them all.
"""

import io
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import numpy as np

from dorsum.core.anatomy import NEUTRAL
from dorsum.core.arrays import Floats
from dorsum.core.errors import DorsumError, refuse_unused
from dorsum.core.motion import CHANNELS, Motion
from dorsum.core.phone import Phone
from dorsum.files.audio import AudioInput, Recording, check_choice
from dorsum.files.outputs import File, Inputs, Store, check_outputs, files_among, write_together
from dorsum.formats.settings import RHUBARB_SHAPES, Settings
from dorsum.formats.table import FORMATS, Output, Write, load_writer, with_companions
from dorsum.formats.usage import check_settings, notes_on, used_by

if TYPE_CHECKING:
    from dorsum.measured.corpus import Take
    from dorsum.phonetics.alignment.aligner import Alignment
    from dorsum.phonetics.script import Script
    from dorsum.tract.model import TractModel


def animate(
    audio: AudioInput | None = None,
    rate: int | None = None,
    *,
    track: int | None = None,
    channel: int | None = None,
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
        track: Which of a file's sound tracks to hear, from 1. By default, the one a player would.
        channel: Which of its channels to hear, from 1. By default they are mixed.
        text: The words. A `Path` names a transcript, subtitles or word times.
        phones: A label file, or `(label, start, end)` in seconds.
        language: A code such as `"fr"`. Words are English by default. From sound alone, it narrows
            the phones to that language's.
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
    from dorsum.inversion.model import model_files

    check_choice(track, channel, recorded=audio is not None)
    recording = None if audio is None else Recording.of(audio, rate, track=track, channel=channel)
    inputs = _word_files(text, phones, lexicon)
    inputs += files_among(coarticulation_model, *model_files(model))
    if recording and speed != 1:
        raise DorsumError("a speed is for words alone: a recording keeps its own")
    if text is None and phones is None:
        if not recording:
            raise DorsumError("there is nothing to animate. Give a recording, text or phones")
        refuse_word_options(alphabet, tier, lexicon, coarticulation, coarticulation_model)
        motion = _from_sound(recording, model, language, speaker, threads)
        return _with_recording(motion, recording, inputs)

    from dorsum.coarticulation import articulate
    from dorsum.phonetics.script import script_of
    from dorsum.phonetics.text.pronunciation import check_length, silence_notes
    from dorsum.phonetics.text.timing import timed

    spoken = partial(articulate, method=coarticulation, model=coarticulation_model)
    script = script_of(text, phones, alphabet=alphabet, language=language, tier=tier)
    if not recording:
        refuse_unused("a recording", model=model, speaker=speaker)
        script = timed(script, language, _lexicon(lexicon), speed)
        return replace(spoken(script.phones), words=script.words, notes=script.notes, inputs=inputs)
    check_length(script.text)
    if not script.phones and (unspoken := silence_notes(script.text)):
        motion = _from_sound(recording, model, language, speaker, threads)
        return _with_recording(motion, recording, inputs, unspoken)
    motion = _from_sound_and_words(
        recording, script, spoken, model, language, lexicon, speaker, threads
    )
    return _with_recording(motion, recording, inputs)


def _with_recording(
    motion: Motion, recording: Recording, inputs: tuple[Path, ...], notes: Sequence[str] = ()
) -> Motion:
    """Attach a recording that has been decoded, with any doubts about whether it is whole."""
    all_notes = (*motion.notes, *recording.doubts(), *notes)
    return replace(motion, recording=recording, inputs=inputs, notes=all_notes)


def _from_sound_and_words(
    recording: Recording,
    script: "Script",
    articulate: Callable[[Sequence[Phone]], Motion],
    model: File | None,
    language: str | None,
    lexicon: File | Mapping[str, str | Sequence[str]] | None,
    speaker: str | None,
    threads: int | None,
) -> Motion:
    from dorsum.inversion import guidance
    from dorsum.inversion.model import load_model
    from dorsum.inversion.offline import infer, postprocess

    chosen = load_model(model)
    if speaker is not None:
        chosen.description.of_speaker(speaker)
    measured = chosen.description.measured
    network = load_model() if measured else chosen
    stretches: Iterable[Floats] = infer(recording, network, threads)
    if measured:
        stretches = list(stretches)  # registration needs them too
    heard = guidance.gather(stretches, network.description, script, language)
    known = guidance.place(script, heard, language, _lexicon(lexicon))
    motion = guidance.guide(heard, known, articulate)
    if not measured:
        return motion
    # A speaker's own model knows their mouth better than phones do.
    theirs = _from_sound(recording, model, language, speaker, threads)
    return replace(
        motion,
        channels=theirs.channels,
        measured=True,
        notes=motion.notes + theirs.notes,
        guide=postprocess(stretches, network.description),
    )


def _from_sound(
    recording: Recording,
    model: File | None,
    language: str | None,
    speaker: str | None,
    threads: int | None,
) -> Motion:
    from dorsum.inversion.model import load_model
    from dorsum.inversion.offline import infer, postprocess

    network = load_model(model)
    stretches = infer(recording, network, threads)
    return postprocess(stretches, network.description, language=language, speaker=speaker)


def refuse_word_options(
    alphabet: str | None, tier: str | None, lexicon: object, method: str, model: File | None
) -> None:
    """Refuse the arguments of `animate` that act only on words, for speech that has none."""
    refuse_unused(
        "`text` or `phones`",
        alphabet=alphabet,
        tier=tier,
        lexicon=lexicon,
        coarticulation=None if method == "blend" else method,
        coarticulation_model=model,
    )


def align(
    audio: AudioInput,
    text: File,
    *,
    rate: int | None = None,
    track: int | None = None,
    channel: int | None = None,
    language: str | None = None,
    tier: str | None = None,
    lexicon: File | Mapping[str, str | Sequence[str]] | None = None,
    threads: int | None = None,
) -> "Alignment":
    """Return the timed phones of a transcript, as a tuple that also has `words` and `notes`.

    The arguments are those of `animate`.
    """
    from dorsum.inversion import guidance
    from dorsum.inversion.model import load_model
    from dorsum.inversion.offline import infer
    from dorsum.phonetics.script import script_of
    from dorsum.phonetics.text.pronunciation import check_length

    script = script_of(text, None, tier=tier)
    check_length(script.text)
    recording = Recording.of(audio, rate, track=track, channel=channel)
    network = load_model()
    stretches = infer(recording, network, threads)
    heard = guidance.gather(stretches, network.description, script, language)
    known = guidance.place(script, heard, language, _lexicon(lexicon))
    if not known.words:
        raise DorsumError("the transcript does not match the recording")
    known.notes += recording.doubts()
    return known


def read_motion(
    path: File,
    *,
    sensors: File | None = None,
    audio: File | None = None,
    track: int | None = None,
    channel: int | None = None,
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

    take = lone_take(Path(path), sensors).with_sound(track=track, channel=channel)
    check_choice(track, channel, recorded=bool(audio) or take.may_have_sound)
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
    if motion.recording:
        notes += motion.recording.doubts()
    asked = text is not None or phones is not None
    if not asked:
        refuse_unused("`text` or `phones`", tier=tier)
    pronunciations = _lexicon(lexicon)  # a fault in it is the user's, whosever the labels are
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
                motion.recording,
                script.text,
                language=language,
                lexicon=pronunciations,
                threads=threads,
            )
            motion = replace(motion, phones=found, words=found.words)
            notes += [note for note in found.notes if note not in notes]
    except DorsumError as error:
        if asked:
            raise
        notes.append(f"its labels were not used: {error}")
    inputs = files_among(*take.files(), *take.described_by, audio) + _word_files(
        text, phones, lexicon
    )
    return replace(motion, notes=tuple(notes), inputs=inputs)


def export(
    motion: Motion,
    path: File,
    *,
    format: str | None = None,
    fps: float | None = None,
    time: float | None = None,
    tract: "File | TractModel | None" = None,
    avatar: File | None = None,
    mapping: File | None = None,
    intensity: float = 1.0,
    reduce: float = 0.0,
    drawings: File | None = None,
    extended_shapes: str = RHUBARB_SHAPES,
    preston_blair: bool = False,
    overwrite: bool = False,
) -> Path:
    """Write `motion` to `path`, whole or not at all, and return the path.

    An argument that the format has no use for is refused. A `.vrm` gets a `.vrma` beside it.

    Args:
        format: One of `FORMATS`. By default the suffix says.
        fps: Frames a second. Each format has its own default.
        time: The moment that a PNG or SVG shows, in seconds. By default, the middle.
        tract: A vocal-tract model, or its file, to pose in place of the shipped one.
        avatar: A GLB or VRM character to animate in place of our head.
        mapping: A set of shapes such as `"arkit"`, or a mapping's file.
        intensity: From 0.25, mumbled, to 2, over-articulated.
        reduce: Drop keyframes, keeping each curve within this percentage of its range.
        drawings: A folder of mouth drawings for a video to show in place of the side view.
        extended_shapes: Which of the optional shapes G, H, X, I and J mouth cues may use.
        preston_blair: Name the cues in Moho's switch data as Preston Blair did.
        overwrite: Replace an existing file. An input is never replaced.
    """
    outputs = with_companions([Output.of(path, format)])
    settings = Settings.of(
        fps=fps,
        time=time,
        tract=tract,
        avatar=avatar,
        mapping=mapping,
        intensity=intensity,
        reduce=reduce,
        drawings=drawings,
        extended_shapes=extended_shapes,
        preston_blair=preston_blair,
    )
    formats = [output.format for output in outputs]
    check_settings(formats, settings)
    inputs = [*settings.files(), *motion.inputs]
    if motion.recording and isinstance(motion.recording.source, Path):
        inputs.append(motion.recording.source)
    check_outputs([output.path for output in outputs], inputs=Inputs(inputs), overwrite=overwrite)
    write_outputs(motion, outputs, settings)
    for note in notes_on(formats, settings):
        warnings.warn(note, stacklevel=2)
    return outputs[0].path


def write_outputs(
    motion: Motion, outputs: Sequence[Output], settings: Settings, store: Store = write_together
) -> None:
    """Write every output, or none. The caller has checked that they may be written."""
    writers = _writers(motion, [output.format for output in outputs], settings)
    store({output.path: write for output, write in zip(outputs, writers, strict=True)})


def to_bytes(motion: Motion, format: str, settings: Settings) -> bytes:
    """Return what a file in one of `FORMATS` would hold."""
    (write,) = _writers(motion, [format], settings)
    buffer = io.BytesIO()
    write(buffer)
    return buffer.getvalue()


def write_library(
    clips: Mapping[str, Motion],
    path: Path,
    settings: Settings,
    *,
    meshes: bool = True,
    store: Store = write_together,
) -> None:
    """Write one GLB that holds each motion as a clip of its name."""
    from dorsum.formats import glb

    ready = (
        (name, _at_rate(posed(motion, settings), "glb", settings)) for name, motion in clips.items()
    )
    document = glb.build(ready, settings, bare=not meshes)
    store({path: lambda file: file.writelines(document.chunks())})


def posed(motion: Motion, settings: Settings) -> Motion:
    """Return any motion in our mouth, with every channel, at the intensity asked for."""
    from dorsum.retarget.intensity import intensified
    from dorsum.tract.mouth import require_channels

    if motion.measured:
        from dorsum.coarticulation import sample_sentence
        from dorsum.measured.registration import in_our_mouth

        motion = in_our_mouth(motion, _guide_for(motion), sample_sentence())
    require_channels(motion)
    return intensified(motion, settings.intensity)


def _guide_for(measured: Motion) -> Motion:
    """Return a typical speaker who says the same thing or, if nothing says what, a still mouth."""
    from dorsum.coarticulation import articulate

    if measured.guide:
        return measured.guide
    if measured.recording:
        return animate(measured.recording)
    if measured.phones:
        return articulate(measured.phones)
    return Motion({name: np.array([NEUTRAL[name]]) for name in CHANNELS})


def _writers(
    motion: Motion, formats: Sequence[str], settings: Settings
) -> list[Callable[[BinaryIO], None]]:
    """Return what fills a file in each of some formats. The motion is posed once for them all."""
    is_posed = any(FORMATS[name].posed for name in formats)
    if formats and motion.measured and settings.intensity != 1 and not is_posed:
        raise DorsumError("`intensity` does nothing in a table of measurements, which stay as read")
    ours = motion
    if settings.intensity != 1 or is_posed:
        ours = posed(motion, settings)

    writers: list[Callable[[BinaryIO], None]] = []
    for name in formats:
        format = FORMATS[name]
        source = motion if motion.measured and not format.posed else ours
        used = settings.only(used_by(name, settings))
        writers.append(partial(_write, load_writer(name), _at_rate(source, name, used), used))
    return writers


def _write(write: Write, motion: Motion, settings: Settings, file: BinaryIO) -> None:
    write(motion, file, settings)


def _at_rate(motion: Motion, name: str, settings: Settings) -> Motion:
    format = FORMATS[name]
    if not format.resampled:
        return motion
    return motion.resample(settings.fps or format.rate or motion.rate)


def _word_files(text: File | None, phones: object, lexicon: object) -> tuple[Path, ...]:
    return files_among(None if isinstance(text, str) else text, phones, lexicon)


def _lexicon(
    given: File | Mapping[str, str | Sequence[str]] | None,
) -> Mapping[str, str | Sequence[str]] | None:
    from dorsum.phonetics.text.lexicon import read_lexicon

    return read_lexicon(Path(given)) if isinstance(given, str | PathLike) else given
