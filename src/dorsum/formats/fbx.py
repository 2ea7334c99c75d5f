"""FBX, which has no open writer: the user's Blender converts our GLB."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import BinaryIO

from dorsum.core.errors import DorsumError
from dorsum.core.motion import Motion
from dorsum.formats import glb
from dorsum.formats.settings import Settings

# It runs inside Blender. Only the speech is baked: any other clip would come as the active one.
_SCRIPT = """
import sys, bpy
source, target, rate, frames = sys.argv[-4:]
bpy.ops.wm.read_factory_settings(use_empty=True)
scene = bpy.context.scene
scene.render.fps, scene.render.fps_base = round(float(rate)), round(float(rate)) / float(rate)
scene.frame_start, scene.frame_end = 0, int(frames) - 1
bpy.ops.import_scene.gltf(filepath=source, disable_bone_shape=True)
bpy.ops.export_scene.fbx(
    filepath=target, add_leaf_bones=False, use_mesh_modifiers=False, path_mode="COPY",
    embed_textures=True, bake_anim_use_all_actions=False, bake_anim_use_nla_strips=False,
    bake_anim_simplify_factor=0,
)
"""
_USUAL_PLACES = (
    ("/Applications", "Blender*.app/Contents/MacOS/Blender"),
    (os.environ.get("PROGRAMFILES", "/"), "Blender Foundation/Blender*/blender.exe"),
)


def write(motion: Motion, file: BinaryIO, settings: Settings) -> None:
    blender = _find_blender()
    document = glb.build([(glb.CLIP_NAME, motion)], settings)
    document.json["animations"] = document.json["animations"][-1:]
    with tempfile.TemporaryDirectory() as folder:
        script, source, target = (Path(folder, f"speech.{kind}") for kind in ("py", "glb", "fbx"))
        script.write_text(_SCRIPT, encoding="utf-8")
        with source.open("wb") as whole:
            whole.writelines(document.chunks())
        # Blender may also be a Python that has its `bpy` module.
        flags = (
            []
            if Path(blender).name.startswith("python")
            else ["--background", "--factory-startup", "--python"]
        )
        command = [blender, *flags, script, "--", source, target, motion.rate, len(motion)]
        try:
            done = subprocess.run(
                [*map(str, command)], capture_output=True, text=True, errors="replace", check=False
            )
        except OSError as error:
            raise DorsumError(f"{blender}: cannot be run: {error.strerror}") from error
        if not target.exists():
            cause = (done.stderr or done.stdout).strip().rpartition("\n")[2]
            raise DorsumError(
                f"Blender could not make the FBX. It must be version 4.2 or later. It said: {cause}"
            )
        with target.open("rb") as made:
            shutil.copyfileobj(made, file)


def _find_blender() -> str:
    if found := os.environ.get("DORSUM_BLENDER") or shutil.which("blender"):
        return found
    if installed := [
        path for folder, pattern in _USUAL_PLACES for path in Path(folder).glob(pattern)
    ]:
        return str(max(installed))
    raise DorsumError("FBX needs Blender. Put it on the PATH, or name it in DORSUM_BLENDER")
