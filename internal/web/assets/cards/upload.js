// Takes in a pasted game or link, or a file that is chosen or dropped.

import { isRefusal } from "../api.js";
import { whileBusy } from "../busy.js";
import { byId } from "../dom.js";
import { messageOf } from "../notice.js";
import { LoadedFile } from "../state/file.js";
import { isLink, readLink } from "../state/link.js";
import { currentState, pendingPresses, tell } from "../state/queue.js";
import { sameGame } from "../state/state.js";
import { openFirstGame, showFile } from "./games.js";
import { showTab } from "./tabs.js";

/** A file is copied into memory. This is far more than a server takes by default. */
const LARGEST_MIB = 256;

const REQUEST_FAULTS = ["bad_json", "unknown_field", "invalid_value"];

const chooser = byId("file", HTMLInputElement);

let latest = 0;

export function startUpload() {
  byId("load-text").addEventListener("click", () => takeText(byId("record", HTMLTextAreaElement).value));
  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) load(chooser.files[0]);
    chooser.value = ""; // so that choosing the same file again is a change
  });

  const carriesFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => carriesFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    showTab("load");
    takeDrop([...(event.dataTransfer?.items ?? [])]);
  });
}

/** @param {string} text */
function takeText(text) {
  const [, sign, link = ""] = text.trim().match(/^(?:[^\s#]*([#?]))?(\w+=[^\s#]*)$/) ?? [];
  if (link && (sign === "#" ? isLink(link) : isWhollyOurs(link))) location.hash = link;
  else load(new File([text], ""));
}

/**
 * Other sites' queries are for the server to read, and may have parts of the same names.
 * @param {string} link
 */
function isWhollyOurs(link) {
  try {
    return readLink(link).unknown.length === 0;
  } catch {
    return false;
  }
}

/** @param {DataTransferItem[]} items */
function takeDrop(items) {
  const dropped = items.flatMap((item) => {
    const file = item.getAsFile();
    return file ? [{ file, isFolder: item.webkitGetAsEntry()?.isDirectory }] : [];
  });
  const first = dropped.find(({ isFolder }) => !isFolder);
  const others = dropped.filter((other) => other !== first).map(({ file }) => `“${file.name}”`);
  if (!first) {
    tell(others[0] ? `${others[0]} is a folder. Drop one of the game files in it.` : "What was dropped holds no file.");
    return;
  }
  const more = others.length > 3 ? ` and ${others.length - 3} more` : "";
  const skipped = `${others.slice(0, 3).join(", ")}${more}`;
  load(first.file, others[0] && `One file is read at a time, so only “${first.file.name}” was, and not ${skipped}.`);
}

/**
 * @param {File} file
 * @param {string} [remark] is shown whether or not the file can be read
 */
function load(file, remark) {
  const ticket = ++latest;
  tell();
  const finish = (/** @type {string | undefined} */ trouble) => {
    const message = [trouble, remark].filter(Boolean).join(" ");
    if (message && ticket === latest) tell(message);
  };
  whileBusy(read(file, ticket).then(finish, (error) => finish(messageOf(error))));
}

/**
 * @param {File} file
 * @param {number} ticket
 * @returns {Promise<string | undefined>} why no game was opened
 */
async function read(file, ticket) {
  const before = currentState();
  const loaded = new LoadedFile(await copy(file));
  await loaded.entries(before).catch((error) => {
    // The server takes JSON for a request, and so finds fault with its fields.
    const isJSON = isRefusal(error) && REQUEST_FAULTS.includes(error.problem?.code ?? "");
    const cause = isJSON ? "it is JSON, not a game file" : error.message;
    throw new Error(`${file.name ? `“${file.name}”` : "The pasted text"} was not loaded: ${cause}`);
  });
  if (ticket !== latest) return undefined;
  showFile(loaded);
  if (!sameGame(before, currentState()) || pendingPresses().length > 0) {
    return "The game changed while the file was read, so it stays. The file’s games are listed under “Load”.";
  }
  await openFirstGame();
  return undefined;
}

/**
 * The copy can be sent again under other options, whatever becomes of the file.
 * @param {File} file
 */
async function copy(file) {
  if (file.size > LARGEST_MIB * 2 ** 20) throw new Error(`“${file.name}” has more than ${LARGEST_MIB} MiB.`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`“${file.name}” cannot be read. It may be a folder, or have been moved.`);
  });
  return new Blob([bytes]);
}
