// Where each pane looks, from which side, and how many metres it shows each way from there.
import { Box3, PropertyBinding, Vector3 } from "three";

// The usual names of the shape that opens the mouth.
const OPENING = /jaw_?open|mouth_?open|aa$|_a$|v_open/i;
// A vertex belongs to the mouth if that shape moves it by this share of the largest movement.
const MOVED_SHARE = 0.2;

export const OUR_HEAD = {
  face: { target: [0, 0.024, -0.03], from: [0, 0, 1], reach: [0.085, 0.092] },
  cutaway: { target: [0, -0.004, -0.033], from: [-1, 0, 0], reach: [0.068, 0.064] },
};

/** Frames any character's face, which is taken to lie around whatever its `clip` moves most. */
export function frameAvatar(gltf, clip) {
  const { scene, parser } = gltf;
  scene.updateMatrixWorld(true);
  const mouth = new Box3();
  const bones = new Box3();
  for (const track of clip.tracks) {
    const node = PropertyBinding.findNode(
      scene,
      PropertyBinding.parseTrackName(track.name).nodeName,
    );
    if (node?.morphTargetInfluences) mouth.union(movedByJaw(node, track));
    else if (node) bones.expandByPoint(node.getWorldPosition(new Vector3()));
  }
  const whole = new Box3().setFromObject(scene, true);
  const size = (box) => box.getSize(new Vector3());
  const found =
    [mouth, bones, whole].find((box) => !box.isEmpty()) ?? new Box3(new Vector3(), new Vector3());
  // A face reaches a little further than its jaw is wide. With no shapes, guess from the body.
  const guessed = found === mouth ? 1.15 * size(mouth).x : Math.min(0.6 * size(whole).y, 0.2);
  const reach = Math.max(guessed, 1e-3);
  const target = found.getCenter(new Vector3());
  if (found === mouth) target.y += 0.22 * reach; // the middle of a face is above its jaw
  const facing = parser.json.extensions?.VRM ? -1 : 1; // VRM 0 faces the other way
  return { face: { target: target.toArray(), from: [0, 0, facing], reach: [0.8 * reach, reach] } };
}

/** Returns the box around the vertices that the track's most open frame moves far. */
function movedByJaw(mesh, track) {
  const width = mesh.morphTargetInfluences.length;
  const names = Object.keys(mesh.morphTargetDictionary);
  const most = names.map(() => 0);
  track.values.forEach((weight, index) => {
    const shape = index % width;
    if (shape < most.length) most[shape] = Math.max(most[shape], weight);
  });
  const named = names.findIndex((name) => OPENING.test(name));
  const shape = named < 0 ? most.indexOf(Math.max(...most)) : named;
  const offsets = mesh.geometry.morphAttributes.position?.[shape];
  const box = new Box3();
  if (!offsets) return box;
  const point = new Vector3();
  const lengths = Array.from({ length: offsets.count }, (_, i) =>
    point.fromBufferAttribute(offsets, i).length(),
  );
  const far = MOVED_SHARE * lengths.reduce((a, b) => Math.max(a, b), 0);
  lengths.forEach((length, vertex) => {
    if (length > far) box.expandByPoint(mesh.localToWorld(mesh.getVertexPosition(vertex, point)));
  });
  return box;
}
