// Finds renju.wasm, wherever the package has been put.

const ADVICE = `Pass load() the file "renjud/renju.wasm":
- in Node or Next.js, its path: load("node_modules/renjud/renju.wasm")
- with Vite, its address: import wasm from "renjud/renju.wasm?url"
- with esbuild, its bytes: import wasm from "renjud/renju.wasm", with --loader:.wasm=binary --target=es2022
- in Cloudflare Workers, its module: import wasm from "renjud/renju.wasm"`;

/**
 * @param {string | URL | Uint8Array | ArrayBuffer | WebAssembly.Module | undefined} wasm
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(wasm) {
  if (wasm instanceof WebAssembly.Module) return wasm;
  try {
    wasm ??= besideThisFile();
    const bytes = typeof wasm === "string" || wasm instanceof URL ? await read(`${wasm}`) : wasm;
    return await WebAssembly.compile(/** @type {BufferSource} */ (bytes));
  } catch (cause) {
    const from = typeof wasm === "string" || wasm instanceof URL ? ` from ${wasm}` : "";
    throw new Error(`cannot load renju.wasm${from}: ${cause}\n${ADVICE}`, { cause });
  }
}

/** Bundlers know this form of URL, and copy the file. Vite's development server moves only the script, to a cache. */
function besideThisFile() {
  return new URL("./renju.wasm", import.meta.url).href.replace("/node_modules/.vite/deps/", "/node_modules/renjud/");
}

/**
 * @param {string} place
 * @returns {Promise<Uint8Array | ArrayBuffer>}
 */
async function read(place) {
  // A test runner or Electron can have Node's globals in a page, where a place with no scheme is an address.
  const isFile = place.startsWith("file:") || !(globalThis.location || /^(https?|data|blob):/i.test(place));
  if (isFile && globalThis.process?.versions?.node) {
    const files = "node:fs/promises"; // in a variable, so that no bundler looks for it
    const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ files);
    return readFile(place.startsWith("file:") ? new URL(place) : place);
  }
  const response = await fetch(place);
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response.arrayBuffer();
}
