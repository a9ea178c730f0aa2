// Shows that the page is waiting for the server.

let waiting = 0;

/**
 * @template T
 * @param {Promise<T>} work
 */
export function whileBusy(work) {
  count(1);
  return work.finally(() => count(-1));
}

/** @param {number} more */
function count(more) {
  waiting += more;
  document.body.classList.toggle("busy", waiting > 0);
}
