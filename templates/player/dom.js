// Small helpers over the document. Text only ever goes in as text.

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** @param {string} id */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onPress(id, action) {
  byId(id).addEventListener('click', action);
}

/**
 * A page that is embedded in another leaves the keyboard alone until the reader has come to it.
 * @param {HTMLElement} element
 */
export function takeFocus(element) {
  if (window.parent === window || document.hasFocus()) element.focus({ preventScroll: true });
}

/**
 * The numbers from 0 up to, but not including, `count`.
 * @param {number} count
 */
export function range(count) {
  return Array.from({ length: count }, (_, index) => index);
}
