// Shows that the page is waiting for the server: with a bar at first, and then in words.

import { byId } from "./dom.js";

const SLOW_MS = 2000;

let waiting = 0;
/** @type {number | undefined} */
let timer;

/**
 * @template T
 * @param {Promise<T>} work
 */
export function whileBusy(work) {
  if (waiting++ === 0) {
    document.body.classList.add("busy");
    timer = setTimeout(() => byId("slow").replaceChildren("The server is slow. Still waiting…"), SLOW_MS);
  }
  return work.finally(() => {
    if (--waiting > 0) return;
    document.body.classList.remove("busy");
    clearTimeout(timer);
    byId("slow").replaceChildren();
  });
}
