"""Other people's readers, each run as its own program."""

import json
import subprocess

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
