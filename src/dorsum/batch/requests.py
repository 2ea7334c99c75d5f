"""What to make a motion of. A request holds only plain values, so it can be sent to a worker."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from dorsum import api
from dorsum.core.motion import Motion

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
    """The arguments of `animate`: a recording, words or both."""

    audio: Path | None = None
    words: Words = Words()
    speed: float = 1.0
    coarticulation: str = "blend"
    coarticulation_model: Path | None = None
    model: Path | None = None
    speaker: str | None = None

    def motion(self, threads: int | None = None) -> Motion:
        return api.animate(
            self.audio,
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

    def files(self) -> list[Path]:
        """Return every file that the motion depends on."""
        return [*self.take.files(), *_paths(self), *_paths(self.words)]


Request = SpeechRequest | TakeRequest


def _paths(record: Request | Words) -> list[Path]:
    return [value for value in record if isinstance(value, Path)]
