// What the browser keeps, as JSON under names. Each record has a key of its own, so that two tabs
// never overwrite each other's puzzles and a damaged record costs no other. Every later release
// must read this form: a new one gets a new version in its keys, and a sample beside
// tests/browser/player/stored-2.json.

const RECORD_PREFIX = 'suguru/2/';

/** @type {Map<string, string>} what the browser refused, kept while the page is open */
const refused = new Map();

/**
 * @param {string} name
 * @returns {any} null if it is missing or unreadable
 */
export function readRecord(name, prefix = RECORD_PREFIX) {
  try {
    return JSON.parse(refused.get(prefix + name) || localStorage.getItem(prefix + name) || 'null');
  } catch (error) {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function writeRecord(name, value) {
  const key = RECORD_PREFIX + name;
  try {
    localStorage.setItem(key, JSON.stringify(value));
    refused.delete(key);
  } catch (error) {
    refused.set(key, JSON.stringify(value));
  }
}

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch (error) {
    return [];
  }
}

/**
 * The rest of every name that starts with `folder`.
 * @param {string} folder
 */
export function recordsIn(folder, prefix = RECORD_PREFIX) {
  return [...new Set([...storedKeys(), ...refused.keys()])]
    .filter((key) => key.startsWith(prefix + folder))
    .map((key) => key.slice((prefix + folder).length));
}

export function storageWorks() {
  return refused.size === 0;
}
