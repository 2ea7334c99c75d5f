"""Other people's readers, each run as its own program."""

import json
import os
import subprocess
import time

import numpy as np

from tests.support import ROOT

VALIDATE = """
const bytes = new Uint8Array(require("fs").readFileSync(process.argv[1]));
require("gltf-validator").validateBytes(bytes).then((r) => console.log(JSON.stringify(r.issues)));
"""

THREE = """
import { readFileSync } from "node:fs";
import { AnimationMixer, Texture, Vector3 } from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

const { model, clips, clip, times, vertices } = JSON.parse(process.argv[1]);
const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder);
loader.register(() => ({ name: "KHR_texture_basisu", loadTexture: async () => new Texture() }));
const load = (path) => loader.parseAsync(new Uint8Array(readFileSync(path)).buffer, "");
const { scene } = await load(model);
const mixer = new AnimationMixer(scene);
mixer.clipAction((await load(clips)).animations.find(({ name }) => name === clip)).play();
const frames = times.map((time) => {
  mixer.setTime(time);
  scene.updateMatrixWorld(true);
  const frame = { weights: {}, matrices: {}, vertices: [] };
  scene.traverse((node) => {
    frame.matrices[node.name] = node.matrixWorld.toArray();
    for (const [name, index] of Object.entries(node.morphTargetDictionary ?? {})) {
      frame.weights[name] = node.morphTargetInfluences[index];
    }
    if (node.name !== vertices) return;
    frame.faces = [...node.geometry.index.array];
    for (let i = 0; i < node.geometry.attributes.position.count; i++) {
      frame.vertices.push(node.localToWorld(node.getVertexPosition(i, new Vector3())).toArray());
    }
  });
  return frame;
});
console.log(JSON.stringify(frames));
"""


def faults(node, path):
    """Return the codes of the errors and warnings that the Khronos validator finds."""
    report = json.loads(subprocess.check_output([node, "-e", VALIDATE, path], cwd=ROOT))
    return sorted(issue["code"] for issue in report["messages"] if issue["severity"] < 2)


def three(node, model, times, *, clips=None, clip="speech", vertices=None):
    """Play a clip in three.js. Return each time's weights, matrices and one mesh's vertices."""
    asked = {"model": str(model), "clips": str(clips or model), "clip": clip, "vertices": vertices}
    command = [node, "--input-type=module", "-e", THREE, json.dumps(asked | {"times": [*times]})]
    frames = json.loads(subprocess.check_output(command, cwd=ROOT))
    for frame in frames:
        frame["matrices"] = {k: np.reshape(v, (4, 4)).T for k, v in frame["matrices"].items()}
    return frames


def in_blender(python, script, *arguments):
    """Run a script in an empty scene at 24 frames a second, and return its `result`."""
    whole = (
        "import bpy, json, sys\nbpy.ops.wm.read_factory_settings(use_empty=True)\n"
        f"scene = bpy.context.scene\nscene.render.fps = 24\n{script}\n"
        "print('RESULT', json.dumps(result), flush=True)"
    )
    output = subprocess.run([python, "-c", whole, *arguments], capture_output=True, text=True)
    assert "RESULT" in output.stdout, output.stderr
    return json.loads(output.stdout.split("RESULT")[1].splitlines()[0])


THREE_VRM = """
import { readFileSync } from "node:fs";
import { VRMLoaderPlugin } from "@pixiv/three-vrm";
import { createVRMAnimationClip, VRMAnimationLoaderPlugin } from "@pixiv/three-vrm-animation";
import { AnimationMixer, Texture } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

const { model, animation, times } = JSON.parse(process.argv[1]);
const loader = new GLTFLoader()
  .register(() => ({ name: "blank textures", loadTexture: async () => new Texture() }))
  .register((parser) => new VRMLoaderPlugin(parser))
  .register((parser) => new VRMAnimationLoaderPlugin(parser));
const load = (path) => loader.parseAsync(new Uint8Array(readFileSync(path)).buffer, "");
const { vrm } = (await load(model)).userData;
const [speech] = (await load(animation)).userData.vrmAnimations;
const mixer = new AnimationMixer(vrm.scene);
mixer.clipAction(createVRMAnimationClip(speech, vrm)).play();
const frames = times.map((time) => {
  mixer.setTime(time);
  vrm.update(1 / 60);
  const frame = { jaw: vrm.humanoid.getRawBoneNode("jaw")?.rotation.x };
  vrm.scene.traverse((node) => {
    if (!node.isMesh) return;
    frame.weights ??= node.morphTargetInfluences?.slice();
    frame.offset ??= [node.material].flat()[0].map?.offset.toArray();
  });
  return frame;
});
console.log(JSON.stringify(frames));
"""

GODOT = """extends SceneTree

func _init():
    var character = load("res://character.glb").instance()
    var player = AnimationPlayer.new()
    character.add_child(player)
    var library = load("res://clips.glb").instance().get_node("AnimationPlayer")
    var result = {}
    for name in library.get_animation_list():
        var clip = library.get_animation(name)
        player.add_animation(name, clip)
        player.play(name)
        player.seek(%f, true)
        var lost = []
        var weights = {}
        for track in clip.get_track_count():
            var path = str(clip.track_get_path(track))
            var node = character.get_node_or_null(path.split(":")[0])
            var part = path.split(":")[1] if ":" in path else ""
            if not node or (node is Skeleton and part and node.find_bone(part) < 0):
                lost.append(path)
            elif node is MeshInstance and part:
                weights[part.get_file()] = node.get(part)
        result[name] = {"lost": lost, "weights": weights, "loops": clip.loop}
    var file = File.new()
    file.open("res://result.json", File.WRITE)
    file.store_string(to_json(result))
    file.close()
    quit()
"""


def three_vrm(node, model, animation, times):
    """Play a .vrma on a VRM, with the player's update. Return each time's face and jaw."""
    asked = json.dumps({"model": str(model), "animation": str(animation), "times": [*times]})
    command = [node, "--input-type=module", "-e", THREE_VRM, asked]
    return json.loads(subprocess.check_output(command, cwd=ROOT))


def in_godot(godot, folder, seconds):
    """Play each clip in a folder's clips.glb on its character.glb, and return a moment of each."""
    (folder / "project.godot").write_text("config_version=4\n")
    (folder / "play.gd").write_text(GODOT % seconds)
    homes = {f"XDG_{kind}_HOME": str(folder / ".home") for kind in ("CONFIG", "DATA", "CACHE")}
    quietly = {"env": os.environ | homes, "stdout": subprocess.DEVNULL, "stderr": subprocess.STDOUT}

    def finish(arguments, is_done):
        """Godot 3.2 can hang as it quits, so it is stopped once its work is on the disk."""
        with subprocess.Popen([godot, "--path", folder, *arguments], **quietly) as process:
            deadline = time.monotonic() + 120
            while not is_done() and process.poll() is None and time.monotonic() < deadline:
                time.sleep(0.1)
            process.kill()
        assert is_done()

    def sizes(pattern):
        return [path.stat().st_size for path in folder.glob(pattern)]

    # An import ends by writing its checksums.
    finish(["--editor"], lambda: np.count_nonzero(sizes(".import/*.md5")) == 2)
    finish(["--script", "play.gd"], lambda: any(sizes("result.json")))
    return json.loads((folder / "result.json").read_bytes())
