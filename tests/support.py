"""Small factories for tests."""

import shlex
from pathlib import Path

import av
import numpy as np

import dorsum
from dorsum.cli import main
from dorsum.core.anatomy import REST, palate_height

ROOT = Path(__file__).parent.parent
HELLO = ROOT / "examples" / "hello.wav"
HELLO_TEXT = "Hello. Watch my mouth as I speak. Look, she sees a blue balloon in the park."


def speak(phones, seconds=0.1, **options):
    """Articulate phones of equal length, written with spaces between them."""
    symbols = phones.split()
    return dorsum.articulate(
        [(s, i * seconds, (i + 1) * seconds) for i, s in enumerate(symbols)], **options
    )


def middle(motion, symbol):
    phone = next(phone for phone in motion.phones if phone.symbol == symbol)
    return round((phone.start + phone.end) / 2 * motion.rate)


def during(motion, symbol, channel):
    return motion[channel][middle(motion, symbol)]


def below_palate(motion, point):
    return palate_height(motion[f"{point}_x"]) - motion[f"{point}_y"]


def from_rest(motion):
    """Return each frame's largest departure from the resting posture."""
    return np.abs(motion.table() - [REST[name] for name in motion.channels]).max(axis=1)


def likeness(one, other):
    """Return the mean correlation of two motions' channels, with no shift in time."""
    frames = min(len(one), len(other))
    return np.mean([np.corrcoef(one[c][:frames], other[c][:frames])[0, 1] for c in one.channels])


def bilabials(motion, symbols="p b m"):
    """Return the times from 40 ms before each of some phones to 20 ms after it."""
    spans = [(p.start - 0.04, p.end + 0.02) for p in motion.phones if p.symbol in symbols.split()]
    assert spans
    return spans


def fails(capsys, command, cause):
    """Check that a command gives one line that names a cause, and a status of 1."""
    capsys.readouterr()
    assert main(shlex.split(command)) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def run(command):
    assert main(shlex.split(command)) == 0


def write_audio(path, samples, codec="pcm_s16le", rate=16000, options=None):
    """Encode samples, or channels by samples, that were taken at 16 kHz."""
    planes = np.ascontiguousarray(np.atleast_2d(samples), np.float32)
    layout = {1: "mono", 2: "stereo", 6: "5.1"}[len(planes)]
    frame = av.AudioFrame.from_ndarray(planes, "fltp", layout)
    frame.sample_rate, frame.pts = 16000, 0
    with av.open(str(path), "w", options=options or {}) as container:
        stream = container.add_stream(codec, rate, layout=layout)
        container.mux(stream.encode(frame) + stream.encode(None))
    return path


def misdrawn(motion):
    """Return the labelled phones that the posed tract does not show."""
    shape, gap, wrong = dorsum.tract.measure(motion), motion["lip_gap"], []
    for phone in motion.phones:
        near = (motion.times >= phone.start - 0.02) & (motion.times <= phone.end + 0.02)
        now = min(round((phone.start + phone.end) / 2 * motion.rate - 0.01), len(motion) - 1)
        touched = set(shape.place[near & (shape.degree == 0)])
        narrow = shape.place[now] in ("palatal", "velar", "uvular") and 0 < shape.degree[now] < 5
        facts = {
            "p b m": gap[near].min(initial=99) <= 0.5,
            "t d n": touched & {"dental", "alveolar", "postalveolar"},
            "k ɡ ŋ": touched & {"palatal", "velar", "uvular"},
            "ç x χ ɣ ʁ": narrow,
            "m n ŋ ɲ ɑ̃": motion["velum"][now] > 0.5,
            "p t k b d ɡ": motion["velum"][now] < 0.5,
            "w u o y ø": gap[now] > 1 and motion["lip_width"][now] < 47,
            "i e ɛ a ɑ": shape.degree[now] > 0,
            "θ ð": motion["tongue_tip_x"][now] > -8 and gap[now] > 3,
            "f v": gap[now] > 0.5 and gap[near].min(initial=99) < 2.5,
        }
        if any(phone.symbol in symbols.split() and not holds for symbols, holds in facts.items()):
            wrong.append(phone)
    return wrong
