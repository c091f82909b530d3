// Files that the user brings or takes away.
import { make } from '../player/dom.js';
import { input, randomId } from './parts.js';

/** @typedef {import('./types.js').Attachment} Attachment */

const REVOKE_MILLISECONDS = 60000;

/**
 * @param {string} name
 * @param {string} data
 * @returns {Attachment}
 */
export function attachment(name, data) {
  return { name, data, stamp: randomId() };
}

/**
 * @param {File} file
 * @returns {Promise<Attachment>}
 */
export function attach(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onerror = () => reject(new Error(`${file.name} cannot be read; is it a folder?`));
    reader.onload = () =>
      resolve(attachment(file.name, file.size ? String(reader.result).split(';base64,')[1] : ''));
    reader.readAsDataURL(file);
  });
}

/** @param {string} text */
export function encode(text) {
  const bytes = new TextEncoder().encode(text);
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/** @param {string} data */
export function decode(data) {
  return new TextDecoder().decode(Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)));
}

/**
 * A name that is not taken, and that means nothing special in a list or a wildcard.
 * @param {string} name
 * @param {(name: string) => boolean} isTaken
 */
export function freeName(name, isTaken) {
  const plain = name.replace(/^[.~]|[,;"'#*?[\]\\/]/g, '-');
  let free = plain;
  for (let number = 2; isTaken(free); number++)
    free = plain.replace(/(\.[^.]*)?$/, `-${number}$1`);
  return free;
}

/** @param {string} path */
export function baseName(path) {
  return path.slice(path.lastIndexOf('/') + 1);
}

/**
 * Adds files that a spec or a Markdown file may name. One of the same name gives up its place.
 * @param {Attachment[]} files
 * @param {Attachment[]} added
 */
export function withLoose(files, added) {
  const staying = files.filter((old) => !added.some(({ name }) => name === old.name));
  return [...staying, ...added.map((one) => ({ ...one, isLoose: true }))];
}

/**
 * Moves each loose file that the job looks for only in a folder to that folder. Of several, it
 * takes one that has no such file.
 * @param {Attachment[]} files
 * @param {string[]} paths
 */
export function putInFolders(files, paths) {
  let all = files;
  for (const loose of files.filter((one) => one.isLoose && !paths.includes(one.name))) {
    const alike = paths.filter((path) => baseName(path) === loose.name).sort();
    const name = alike.find((path) => !files.some((one) => one.name === path)) || alike[0];
    if (name)
      all = [...all.filter((one) => one !== loose && one.name !== name), { ...loose, name }];
  }
  return all;
}

/**
 * @param {string} accept
 * @param {boolean} takesMany
 * @param {(files: File[]) => void} take
 */
export function chooseFiles(accept, takesMany, take) {
  const chooser = input({ type: 'file', accept });
  chooser.multiple = takesMany;
  chooser.addEventListener('change', () => take(Array.from(chooser.files || [])));
  chooser.click();
}

/**
 * @param {HTMLElement} element
 * @param {(files: File[]) => void} take
 */
export function onDrop(element, take) {
  /** @param {DragEvent} event */
  const claim = (event) => {
    if (!event.dataTransfer || !event.dataTransfer.types.includes('Files')) return null;
    event.preventDefault();
    event.stopPropagation();
    return event.dataTransfer;
  };
  element.addEventListener('dragover', (event) => claim(event) && element.classList.add('over'));
  element.addEventListener('dragleave', () => element.classList.remove('over'));
  element.addEventListener('drop', (event) => {
    const transfer = claim(event);
    element.classList.remove('over');
    if (transfer && transfer.files.length) take(Array.from(transfer.files));
  });
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function offer(blob, name) {
  const address = URL.createObjectURL(blob);
  make('a', { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), REVOKE_MILLISECONDS);
}
