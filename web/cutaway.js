// Cuts the head open along its midline and fills the cut, one flat colour a tissue.
//
// Every tissue is a closed solid. Along a ray from the cut, a point inside one meets more back
// faces than front faces; the stencil buffer counts them, and a plane is drawn where they differ.
import {
  AlwaysStencilFunc,
  BackSide,
  DecrementWrapStencilOp,
  FrontSide,
  IncrementWrapStencilOp,
  LessStencilFunc,
  Mesh,
  MeshBasicMaterial,
  Plane,
  PlaneGeometry,
  ReplaceStencilOp,
  Vector3,
} from "three";

// In drawing order: where two overlap, the later shows.
const FILLS = {
  hair: "#4a3229",
  flesh: "#f0c3ab",
  tongue: "#d9606c",
  gum: "#eba29b",
  tooth: "#fffdf6",
};
const OUTSIDE = 128;
// Just off the midline, where no triangle lies in the plane of the cut.
const CUT_X = -0.00005;

export class Cutaway {
  #plane = new Plane(new Vector3(1, 0, 0), -CUT_X);
  #extras = [];
  #materials = new Set();

  constructor(scene, renderer) {
    renderer.localClippingEnabled = true;
    renderer.state.buffers.stencil.setClear(OUTSIDE);
    const meshes = scene.getObjectsByProperty("isSkinnedMesh", true);
    for (const mesh of meshes) this.#materials.add(mesh.material);
    Object.entries(FILLS).forEach(([tissue, colour], index) => {
      for (const mesh of meshes.filter((mesh) => mesh.material.name === tissue)) {
        this.#count(mesh, BackSide, IncrementWrapStencilOp, 2 * index + 1);
        this.#count(mesh, FrontSide, DecrementWrapStencilOp, 2 * index + 1);
      }
      this.#fill(scene, colour, 2 * index + 2);
    });
  }

  set open(open) {
    for (const extra of this.#extras) extra.visible = open;
    // Moving the plane aside, rather than removing it, keeps one compiled shader for both views.
    this.#plane.constant = open ? -CUT_X : 1;
    for (const material of this.#materials) material.clippingPlanes = [this.#plane];
  }

  #count(mesh, side, operation, order) {
    const counter = mesh.clone();
    counter.name = "";
    counter.morphTargetInfluences = mesh.morphTargetInfluences;
    counter.renderOrder = order;
    counter.material = new MeshBasicMaterial({
      side,
      clippingPlanes: [this.#plane],
      colorWrite: false,
      depthWrite: false,
      depthTest: false,
      alphaToCoverage: true, // smooths the edge of the cut
      stencilWrite: true,
      stencilFunc: AlwaysStencilFunc,
      stencilZPass: operation,
    });
    mesh.parent.add(counter);
    this.#extras.push(counter);
  }

  #fill(scene, color, order) {
    const material = new MeshBasicMaterial({
      color,
      toneMapped: false,
      depthTest: false,
      stencilWrite: true,
      stencilFunc: LessStencilFunc,
      stencilRef: OUTSIDE,
      stencilFail: ReplaceStencilOp,
      stencilZPass: ReplaceStencilOp,
    });
    const fill = new Mesh(new PlaneGeometry(1, 1).rotateY(-Math.PI / 2), material);
    fill.position.x = CUT_X;
    fill.renderOrder = order;
    scene.add(fill);
    this.#extras.push(fill);
  }
}
