"""Tell whose an output is, when its entry is of version 1 and names no source.

Such an entry's fingerprint covers the source's content. If it can be worked out again from a job's
own source, the output was made from that.
"""

from collections.abc import Callable, Iterator, Mapping
from itertools import product
from pathlib import Path
from typing import Any

from dorsum.batch.jobs import Job
from dorsum.batch.record import value_digest
from dorsum.batch.requests import SpeechRequest, TakeRequest, Words
from dorsum.formats.settings import Settings

# All that follows is as release 0.2.0 had it, in its order, and must never change.
_RELEASE = "0.2.0"
_SHIPPED_MODEL_DIGESTS = "f6ef9075c927ca0280b2d303fc11ae28", "00b5181145810407a4b47547face96e0"
_SETTINGS = "fps", "time", "avatar", "mapping", "intensity", "reduce", "drawings"
_SPEECH_OPTIONS = (
    "language", "tier", "lexicon", "phones", "alphabet", "speed", "coarticulation",
    "coarticulation_model", "model", "speaker", "text",
)  # fmt: skip
_SPEECH_DEFAULTS = {"speed": 1.0, "coarticulation": "blend"}
_TAKE_OPTIONS = "language", "tier", "lexicon", "alphabet", "audio", "phones", "text"
_TAKE_FIELDS = (
    "id", "sensors", "map", "audio", "labels", "transcript", "speaker", "split", "text", "speech",
)  # fmt: skip
_MAP_FIELDS = (
    "sensors", "unit", "forward", "up", "left", "rate", "columns", "variable", "delay", "low_pass",
    "reference", "posture", "bite_plane", "bite_sensors", "palate",
)  # fmt: skip

Digest = Callable[[Path], str]
Call = tuple[Mapping[str, object], list[str]]
"""A line's options, and the digests of its files."""


def fingerprints(job: Job, format: str, digest: Digest) -> Iterator[str]:
    """Yield the fingerprints that a job's source could have had: with its options, or with none."""
    request = job.request
    if isinstance(request, TakeRequest):
        bare_take = TakeRequest(request.take)
        calls = [_take_call(request, digest), _take_call(bare_take, digest)]
    else:
        calls = [*_speech_calls(request, digest)]
        if request.audio:
            calls += _speech_calls(SpeechRequest(request.audio, Words(request.words.text)), digest)
            calls += _speech_calls(SpeechRequest(request.audio), digest)
    for (options, digests), settings in product(calls, (job.settings, Settings())):
        stored = {name: getattr(settings, name) for name in _SETTINGS}
        described = _RELEASE, format, _without_paths(options), _without_paths(stored)
        yield value_digest([described, *digests, *map(digest, settings.files())])


def _speech_calls(request: SpeechRequest, digest: Digest) -> Iterator[Call]:
    from dorsum.inversion.model import model_files

    values = request._asdict() | request.words._asdict()
    given = {name: values[name] for name in _SPEECH_OPTIONS if values[name] is not None}
    model = [*map(digest, model_files(request.model))] if request.model else _SHIPPED_MODEL_DIGESTS
    files = (request.audio, *given.values())
    digests = [digest(file) for file in files if isinstance(file, Path) and not file.is_dir()]
    # A default counted only if it was typed, and a dialogue sheet's language came last.
    untyped = {name: value for name, value in given.items() if _SPEECH_DEFAULTS.get(name) != value}
    for options in (untyped, given):
        yield options, [*digests, *model]
        if "language" in options:
            others = {name: value for name, value in options.items() if name != "language"}
            yield others | {"language": options["language"]}, [*digests, *model]


def _take_call(request: TakeRequest, digest: Digest) -> Call:
    take = request.take
    values = request._asdict() | request.words._asdict()
    given = {name: values[name] for name in _TAKE_OPTIONS}
    sensor_map = _Spelled("SensorMap", vars(take.map), _MAP_FIELDS)
    spelled = _Spelled("Take", vars(take) | {"map": sensor_map}, _TAKE_FIELDS)
    files = (
        take.sensors, take.audio, take.labels, take.transcript, take.map.bite_plane,
        take.map.palate, *given.values(),
    )  # fmt: skip
    return {"take": spelled, **given}, [digest(file) for file in files if isinstance(file, Path)]


def _without_paths(options: Mapping[str, object]) -> dict[str, object]:
    return {name: value for name, value in options.items() if not isinstance(value, Path)}


class _Spelled:
    """Prints as a dataclass with only some fields would."""

    def __init__(self, name: str, values: Mapping[str, Any], fields: tuple[str, ...]) -> None:
        self._text = f"{name}({', '.join(f'{field}={values[field]!r}' for field in fields)})"

    def __repr__(self) -> str:
        return self._text
