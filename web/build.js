// Builds the viewer's script, and copies the decoders that a compressed character may need.
import { copyFileSync, mkdirSync } from "node:fs";
import { basename } from "node:path";
import { buildSync } from "esbuild";

const VIEWER = "src/dorsum/render/viewer";
const DECODERS = [
  "basis/basis_transcoder.js",
  "basis/basis_transcoder.wasm",
  "draco/gltf/draco_wasm_wrapper.js",
  "draco/gltf/draco_decoder.wasm",
];

buildSync({
  entryPoints: ["web/main.js"],
  outfile: `${VIEWER}/bundle.js`,
  bundle: true,
  minify: true,
  legalComments: "eof",
  // The loaders work out where their decoders would be. They are always given them instead.
  define: { "import.meta.url": '"file:///"' },
});
mkdirSync(`${VIEWER}/decoders`, { recursive: true });
for (const name of DECODERS)
  copyFileSync(
    `node_modules/three/examples/jsm/libs/${name}`,
    `${VIEWER}/decoders/${basename(name)}`,
  );
