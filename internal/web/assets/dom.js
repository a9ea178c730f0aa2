// Builds elements. Strings always become text, so nothing that a user wrote is read as HTML.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: Event) => unknown)>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes a function listens to the event of that name
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : `${value}`);
  }
  element.append(...present(children));
  return element;
}

/** @param {Child[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => HTMLElement} */
export const html = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => SVGElement} */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @param {string} key names the button across redraws; see {@link fill}
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export const button = (key, attributes, ...children) =>
  html("button", { type: "button", "data-key": key, ...attributes }, ...children);

/**
 * Makes a listener deaf to the second half of a double click, for a button whose next press
 * would mean something else.
 * @param {() => unknown} act
 */
export const singly = (act) => (/** @type {Event} */ event) => (event instanceof UIEvent && event.detail > 1) || act();

/**
 * Changes an element's text only if it differs, since a screen reader would say it again.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Replaces an element's children. Keyboard focus passes to the new child with the same
 * key, or else to the element if it can take it.
 * @param {HTMLElement} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const focused = document.activeElement;
  const key = element.contains(focused) && focused?.getAttribute("data-key");
  element.replaceChildren(...present(children));
  if (!key) return;
  const heir = element.querySelector(`[data-key="${CSS.escape(key)}"]:enabled`);
  (heir instanceof HTMLElement ? heir : element).focus({ preventScroll: true });
}

/**
 * Finds an element that the page is known to have.
 * @template {Element} [E=HTMLElement]
 * @param {string} id
 * @param {new () => E} [kind]
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`The page lacks #${id}.`);
  return /** @type {E} */ (/** @type {unknown} */ (element));
}

/**
 * Returns the radio buttons of one name, whose value is that of the checked one.
 * @param {string} formId a form with one group, of the same name
 */
export const radios = (formId) =>
  /** @type {RadioNodeList} */ (byId(formId, HTMLFormElement).elements.namedItem(formId));
