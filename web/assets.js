// Turns what Python packed into what three.js takes, with no request to anywhere.
import { LoadingManager } from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { DRACOLoader } from "three/addons/loaders/DRACOLoader.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { KTX2Loader } from "three/addons/loaders/KTX2Loader.js";

export function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes.buffer;
}

/** `decoders` holds, by file name and in base64, those that a compressed character needs. */
export async function loadCharacter(glb, decoders, renderer) {
  const manager = new LoadingManager().setURLModifier((url) => {
    const base64 = decoders[url.split("/").pop()];
    return base64 ? `data:application/octet-stream;base64,${base64}` : url;
  });
  const textures = new KTX2Loader(manager).setTranscoderPath("./").detectSupport(renderer);
  const meshes = new DRACOLoader(manager).setDecoderPath("./");
  const loader = new GLTFLoader(manager)
    .setMeshoptDecoder(MeshoptDecoder)
    .setKTX2Loader(textures)
    .setDRACOLoader(meshes);
  try {
    return await loader.parseAsync(glb, "");
  } finally {
    textures.dispose();
    meshes.dispose();
  }
}
