"""Clips and libraries, played on their character by Godot."""

import shutil

import numpy as np
import pytest

import dorsum
from dorsum.api import write_library
from dorsum.formats.settings import Settings
from tests.conftest import require
from tests.readers import faults, in_godot
from tests.support import speak

NAMES = {"act 1/hi": "act 1hi", "bicycle": "bicycle_", "loophole": "_loophole", "a": "a"}


@pytest.mark.parametrize("avatar", [None, "brunette-t.glb", "godette.vrm"])
def test_a_library_s_tracks_all_find_their_nodes_and_play_once(request, node, tmp_path, avatar):
    godot = require(shutil.which("godot3-server"), "Debian's godot3-server")
    if avatar:
        avatar = request.getfixturevalue("shared") / "data/samples/avatars" / avatar
        shutil.copyfile(avatar, tmp_path / "character.glb")
    else:
        dorsum.export(speak("m"), tmp_path / "character.glb")
    clips = {name: speak("m" if name == "a" else "ɑ", 0.4) for name in NAMES}
    write_library(clips, tmp_path / "clips.glb", Settings.of(avatar=avatar), meshes=False)
    assert set(faults(node, tmp_path / "clips.glb")) <= set(
        faults(node, tmp_path / "character.glb")
    )

    played = in_godot(godot, tmp_path, 0.2)
    assert played.keys() == set(NAMES.values())
    assert [(clip["lost"], clip["loops"]) for clip in played.values()] == [([], False)] * len(NAMES)
    wide, shut = ([*played[name]["weights"].values()] for name in ("bicycle_", "a"))
    assert np.abs(np.subtract(wide, shut)).max() > 0.3
