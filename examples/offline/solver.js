// A solve can take seconds, so it runs in a worker, where it freezes no page.
// An import map does not reach a worker, so without a bundler this needs the file's path.
// @ts-expect-error: the package is installed later, from its tarball
import { load } from "./node_modules/renjud/index.js";

/** @type {Promise<import("renjud").Renju>} */
const loading = load();

// The handler is set before anything is awaited, or an early message would be lost.
self.onmessage = async (/** @type {MessageEvent<string[]>} */ { data: moves }) => {
  const message = await loading
    .then((renju) => renju.solve({ position: { moves }, mode: "vct" }))
    .then((answer) =>
      answer.result === "win" ? `A forced win: ${answer.line.join(" ")}.` : "No forced win was found.",
    )
    .catch((error) => `The solver failed: ${error.message}`);
  postMessage({ moves, message });
};
