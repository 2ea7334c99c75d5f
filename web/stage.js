// The 3D scene: a head that can be posed at any time, seen through one or more panes.
import {
  AnimationMixer,
  DirectionalLight,
  HemisphereLight,
  LoopOnce,
  MathUtils,
  NeutralToneMapping,
  PerspectiveCamera,
  Scene,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { loadCharacter } from "./assets.js";
import { Cutaway } from "./cutaway.js";
import { frameAvatar, OUR_HEAD } from "./framing.js";

const FIELD_OF_VIEW = 18;
// A key light from above on the left, and a weaker fill from the right.
const LIGHTS = [
  { strength: 1.7, position: [-0.5, 0.65, 1] },
  { strength: 0.45, position: [1, 0.1, 0.5] },
];
const PROPERTIES = { translation: "position", rotation: "quaternion" };

/** A glTF mesh of several materials becomes a group, whose children each hold the weights. */
function setWeights(node, weights) {
  for (const mesh of [node, ...node.children]) {
    const influences = mesh.morphTargetInfluences;
    if (influences?.length === weights.length) Object.assign(influences, weights);
  }
}

export class Stage {
  #scene = new Scene();
  #panes;
  #renderer;
  #cutaway;
  #mixer;
  #action;
  #nodes;

  /** `elements` are the panes: boxes over the canvas, each with a `data-pane` from framing.js. */
  static async open(canvas, elements, glb, { avatar, decoders }, onChange) {
    const renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true, stencil: true });
    const gltf = await loadCharacter(glb, decoders, renderer);
    return new Stage(
      renderer,
      elements,
      gltf,
      await gltf.parser.getDependencies("node"),
      avatar,
      onChange,
    );
  }

  constructor(renderer, elements, gltf, nodes, avatar, onChange) {
    this.#renderer = renderer;
    this.#nodes = nodes;
    renderer.toneMapping = NeutralToneMapping;
    renderer.setScissorTest(true);
    gltf.scene.traverse((object) => {
      object.frustumCulled = false; // a posed mesh leaves the bounds that it had at rest
    });
    const clip = gltf.animations.at(-1);
    const framings = avatar ? frameAvatar(gltf, clip) : OUR_HEAD;
    this.#scene.add(gltf.scene, new HemisphereLight("#ffffff", "#e0ccc0", 1.55));
    if (!avatar) this.#cutaway = new Cutaway(this.#scene, renderer);
    this.#mixer = new AnimationMixer(gltf.scene);
    this.#action = this.#mixer.clipAction(clip).setLoop(LoopOnce).play();
    this.#panes = elements
      .filter((element) => framings[element.dataset.pane])
      .map((element) => this.#pane(element, framings[element.dataset.pane], onChange));
  }

  dispose() {
    this.#renderer.dispose();
    this.#renderer.forceContextLoss();
  }

  resetCameras() {
    for (const { controls } of this.#panes) controls.reset();
  }

  draw(time) {
    this.#action.time = Math.min(time, this.#action.getClip().duration);
    this.#mixer.update(0);
    this.#render();
  }

  /** Poses the character by hand. Each track is a node's index, a glTF path and its values. */
  show(tracks) {
    for (const [index, path, values] of tracks) {
      const node = this.#nodes[index];
      if (path === "weights") setWeights(node, values);
      else node[PROPERTIES[path]].fromArray(values);
    }
    this.#render();
  }

  #render() {
    const frame = this.#fitCanvas();
    for (const { element, camera, name, reach } of this.#panes) {
      const box = element.getBoundingClientRect();
      if (!box.width || !box.height) continue;
      const area = [box.left - frame.left, frame.bottom - box.bottom, box.width, box.height];
      this.#renderer.setViewport(...area);
      this.#renderer.setScissor(...area);
      const [across, up] = reach;
      camera.aspect = box.width / box.height;
      camera.zoom = Math.min(1, (camera.aspect * up) / across);
      camera.updateProjectionMatrix();
      for (const pane of this.#panes) pane.camera.visible = pane.camera === camera;
      if (this.#cutaway) this.#cutaway.open = name === "cutaway";
      this.#renderer.render(this.#scene, camera);
    }
  }

  #fitCanvas() {
    const canvas = this.#renderer.domElement;
    const frame = canvas.getBoundingClientRect();
    const ratio = Math.min(devicePixelRatio, 2);
    const [width, height] = [frame.width, frame.height].map((size) => Math.floor(size * ratio));
    if (canvas.width !== width || canvas.height !== height) {
      this.#renderer.setDrawingBufferSize(frame.width, frame.height, ratio);
    }
    return frame;
  }

  #pane(element, { target, from, reach }, onChange) {
    const name = element.dataset.pane;
    const distance = reach[1] / Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));
    const camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, distance / 12, distance * 12);
    camera.position
      .set(...from)
      .setLength(distance)
      .add(new Vector3(...target));
    // The lights travel with the camera, so that every side of the head is well lit.
    for (const { strength, position } of LIGHTS) {
      const light = new DirectionalLight("#fff8f0", strength);
      light.position.set(...position);
      camera.add(light, light.target);
    }
    this.#scene.add(camera);

    const controls = new OrbitControls(camera, element);
    Object.assign(controls, {
      minDistance: distance / 3,
      maxDistance: distance * 6,
      zoomToCursor: true,
    });
    controls.target.set(...target);
    controls.update();
    controls.saveState();
    controls.addEventListener("change", onChange);
    return { element, camera, controls, name, reach };
  }
}
