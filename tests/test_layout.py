"""What an import loads. Starting up is most of what a short clip costs."""

import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("module", "unwanted"),
    [
        ("dorsum", "numpy"),
        ("dorsum.core.motion", "av"),
        ("dorsum.api", "onnxruntime"),
        ("dorsum.formats.table", "numpy"),
        ("dorsum.tract.posing", "dorsum.tract.fitting"),
        ("dorsum.rig.pose", "dorsum.tract.fitting"),
        ("dorsum.tract.measuring", "dorsum.tract.fitting"),
    ],
)
def test_an_import_loads_only_what_it_needs(module, unwanted):
    script = f"import sys, {module}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert module in loaded
    assert unwanted not in loaded
