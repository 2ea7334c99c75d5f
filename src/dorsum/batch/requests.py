"""What to make a motion of. A request holds only plain values, so it can be sent to a worker."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from dorsum import api
from dorsum.core.errors import DorsumError
from dorsum.core.motion import Motion
from dorsum.files.inputs import read_text

if TYPE_CHECKING:
    from dorsum.measured.corpus import Take


class Words(NamedTuple):
    """What is known of the words, as `animate` takes it."""

    text: str | Path | None = None
    phones: Path | None = None
    language: str | None = None
    alphabet: str | None = None
    tier: str | None = None
    lexicon: Path | None = None

    @property
    def given(self) -> bool:
        """Whether there is a text or there are phones."""
        return self.text is not None or self.phones is not None


class SpeechRequest(NamedTuple):
    """The arguments of `animate`: a recording, words or both.

    Attributes:
        text_was_found: Nobody named the text's file, so the line goes on if it is of no use.
    """

    audio: Path | None = None
    words: Words = Words()
    speed: float = 1.0
    coarticulation: str = "blend"
    coarticulation_model: Path | None = None
    model: Path | None = None
    speaker: str | None = None
    track: int | None = None
    channel: int | None = None
    text_was_found: bool = False

    def motion(self, threads: int | None = None) -> Motion:
        try:
            return self._animate(threads)
        except DorsumError as error:
            if not (self.text_was_found and isinstance(self.words.text, Path)):
                raise
            # A fault in the options comes up again with any word, and one in the sound with none.
            SpeechRequest(words=self.words._replace(text="1"))._animate(threads)
            motion = self.without_words()._animate(threads)
            if _is_blank(self.words.text):
                return motion
            return replace(motion, notes=(*motion.notes, f"its text was not used: {error}"))

    def without_words(self) -> "SpeechRequest":
        """Return the request for the sound alone, with none of the options that act on words."""
        words = Words(language=self.words.language)
        return self._replace(words=words, coarticulation="blend", coarticulation_model=None)

    def refuse_word_options(self) -> None:
        """Refuse those options, for a batch in which no line has words."""
        words = self.words
        api.refuse_word_options(
            words.alphabet,
            words.tier,
            words.lexicon,
            self.coarticulation,
            self.coarticulation_model,
        )

    def source(self) -> Path | str:
        """Return what the outputs belong to: the recording, or else the words."""
        return self.audio or self.words.phones or self.words.text or ""

    def _animate(self, threads: int | None) -> Motion:
        return api.animate(
            self.audio,
            track=self.track,
            channel=self.channel,
            **self.words._asdict(),
            speed=self.speed,
            coarticulation=self.coarticulation,
            coarticulation_model=self.coarticulation_model,
            model=self.model,
            speaker=self.speaker,
            threads=threads,
        )

    def files(self) -> list[Path]:
        """Return every file that the motion depends on."""
        from dorsum.inversion.model import model_files

        named = [*_paths(self), *_paths(self.words)]
        return [*(path for path in named if not path.is_dir()), *model_files(self.model)]


class TakeRequest(NamedTuple):
    """The arguments of `read_take`: a take, with any sound and words in place of its own."""

    take: "Take"
    audio: Path | None = None
    words: Words = Words()

    def motion(self, threads: int | None = None) -> Motion:
        return api.read_take(self.take, audio=self.audio, **self.words._asdict(), threads=threads)

    def source(self) -> Path:
        """Return what the outputs belong to."""
        return self.take.sensors

    def files(self) -> list[Path]:
        """Return every file that the motion depends on."""
        return [*self.take.files(), *_paths(self), *_paths(self.words)]


Request = SpeechRequest | TakeRequest


def _is_blank(path: Path) -> bool:
    try:
        return not read_text(path).strip()
    except DorsumError:
        return False


def _paths(record: Request | Words) -> list[Path]:
    return [value for value in record if isinstance(value, Path)]
