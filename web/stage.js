// The 3D scene: a head that can be posed at any time, seen through one or more panes.
import {
  AnimationMixer, DirectionalLight, HemisphereLight, LoopOnce, MathUtils, NeutralToneMapping,
  PerspectiveCamera, Scene, Vector3, WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { Cutaway } from "./cutaway.js";

const FIELD_OF_VIEW = 18;
// Where each pane looks, from which side, and how many metres it shows each way from there.
const FRAMINGS = {
  face: { target: [0, 0.024, -0.03], from: [0, 0, 1], reach: [0.085, 0.092] },
  cutaway: { target: [0, -0.004, -0.033], from: [-1, 0, 0], reach: [0.068, 0.064] },
};

export class Stage {
  #scene = new Scene();
  #panes;
  #renderer;
  #cutaway;
  #mixer;
  #action;

  /** `elements` are the panes: boxes over the canvas, each with a `data-pane` from FRAMINGS. */
  static async open(canvas, elements, glb, onChange) {
    return new Stage(canvas, elements, await new GLTFLoader().parseAsync(glb, ""), onChange);
  }

  constructor(canvas, elements, gltf, onChange) {
    this.#renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true, stencil: true });
    this.#renderer.toneMapping = NeutralToneMapping;
    this.#renderer.setScissorTest(true);
    gltf.scene.traverse((object) => (object.frustumCulled = false));
    this.#scene.add(gltf.scene, new HemisphereLight("#ffffff", "#e0ccc0", 1.55));
    this.#cutaway = new Cutaway(this.#scene, this.#renderer);
    this.#mixer = new AnimationMixer(gltf.scene);
    this.#action = this.#mixer.clipAction(gltf.animations[0]).setLoop(LoopOnce).play();
    this.#panes = elements.map((element) => this.#pane(element, onChange));
  }

  get duration() {
    return this.#action.getClip().duration;
  }

  resetCameras() {
    for (const { controls } of this.#panes) controls.reset();
  }

  draw(time) {
    this.#action.time = Math.min(time, this.duration);
    this.#mixer.update(0);
    const frame = this.#fitCanvas();
    for (const { element, camera, name } of this.#panes) {
      const box = element.getBoundingClientRect();
      if (!box.width || !box.height) continue;
      const area = [box.left - frame.left, frame.bottom - box.bottom, box.width, box.height];
      this.#renderer.setViewport(...area);
      this.#renderer.setScissor(...area);
      const [across, up] = FRAMINGS[name].reach;
      camera.aspect = box.width / box.height;
      camera.zoom = Math.min(1, (camera.aspect * up) / across);
      camera.updateProjectionMatrix();
      for (const pane of this.#panes) pane.camera.visible = pane.camera === camera;
      this.#cutaway.open = name === "cutaway";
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

  #pane(element, onChange) {
    const name = element.dataset.pane;
    const { target, from, reach } = FRAMINGS[name];
    const distance = reach[1] / Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));
    const camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 0.05, 5);
    camera.position.set(...from).setLength(distance).add(new Vector3(...target));
    // The lights travel with the camera, so that every side of the head is well lit.
    for (const [strength, ...position] of [[1.7, -0.5, 0.65, 1], [0.45, 1, 0.1, 0.5]]) {
      const light = new DirectionalLight("#fff8f0", strength);
      light.position.set(...position);
      camera.add(light, light.target);
    }
    this.#scene.add(camera);

    const controls = new OrbitControls(camera, element);
    Object.assign(controls, { minDistance: 0.2, maxDistance: 2, zoomToCursor: true });
    controls.target.set(...target);
    controls.update();
    controls.saveState();
    controls.addEventListener("change", onChange);
    return { element, camera, controls, name };
  }
}
