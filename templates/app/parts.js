// Small pieces that every screen uses.
import { byId, make } from '../player/dom.js';

const SVG = 'http://www.w3.org/2000/svg';
const NOTICE_MILLISECONDS = 7000;
const INITIALS = /\b(isbn|dpi|png|pdf|eps|svg|html|url|id|kdp|[ab]\d)\b/g;

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...Node} children
 */
export function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {string} name of a symbol in the page */
export function icon(name) {
  return makeSvg('svg', { class: 'icon', 'aria-hidden': 'true' },
    makeSvg('use', { href: `#icon-${name}` }));
}

/**
 * @param {Record<string, string>} attributes
 * @param {(event: MouseEvent) => unknown} action
 * @param {...(Node | string)} children
 */
export function button(attributes, action, ...children) {
  const element = make('button', { type: 'button', ...attributes }, ...children);
  element.addEventListener('click', action);
  return /** @type {HTMLButtonElement} */ (element);
}

/**
 * @param {string} name
 * @param {string} words
 * @param {(event: MouseEvent) => unknown} action
 */
export function iconButton(name, words, action) {
  return button({ class: 'icon-button', 'aria-label': words, title: words }, action, icon(name));
}

/** @param {Record<string, string>} attributes */
export function input(attributes) {
  const element = make('input', { autocomplete: 'off', ...attributes });
  return /** @type {HTMLInputElement} */ (element);
}

/**
 * Unlike `disabled`, this lets a button keep the focus.
 * @param {HTMLElement} element
 * @param {boolean} isEnabled
 */
export function enable(element, isEnabled) {
  element.setAttribute('aria-disabled', String(!isEnabled));
}

/**
 * Words that are the same are left alone: new ones are laid out again, and may be read aloud again.
 * @param {Element} element
 * @param {string} words
 */
export function write(element, words) {
  if (element.textContent !== words) element.textContent = words;
}

/**
 * "per_page" as "Per page".
 * @param {string} name
 */
export function label(name) {
  const words = name.replace(/[_-]/g, ' ').replace(INITIALS, (word) => word.toUpperCase());
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
}

/**
 * Tells of something that has just happened. What went wrong stays until it is closed.
 * @param {string} text
 * @param {boolean} [stays]
 */
export function notify(text, stays = false) {
  const notice = make('p', { class: 'notice' }, make('span', {}, sentence(text)));
  notice.append(iconButton('close', 'Close', () => notice.remove()));
  for (const old of byId('notices').querySelectorAll('.notice'))
    if (!old.classList.contains('stays') || old.textContent === notice.textContent) old.remove();
  notice.classList.toggle('stays', stays);
  byId('notices').append(notice);
  if (!stays) setTimeout(() => notice.remove(), NOTICE_MILLISECONDS);
}

/**
 * The program's messages are written to follow a file's name. One that starts with a key or with
 * the name of a file keeps its spelling.
 * @param {string} text
 */
export function sentence(text) {
  const start = /^[a-z]+ /.test(text) ? text.charAt(0).toUpperCase() : text.charAt(0);
  return start + text.slice(1) + (/[.?!]$/.test(text) ? '' : '.');
}

export function randomId() {
  const numbers = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(numbers, (number) => number.toString(36)).join('');
}
