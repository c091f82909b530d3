// The first screen: what can be made, and the work that this browser holds.
import { byId, make } from '../player/dom.js';
import { button, iconButton, label, sentence } from './parts.js';
import { designPicture } from './uploads.js';

/** @typedef {import('./shelf.js').Shelf} Shelf */

/**
 * @param {import('./types.js').Catalogue} catalogue
 * @param {(design: string) => void} start
 */
export function showDesigns(catalogue, start) {
  const designs = [...catalogue.names.designs]
    .sort((one, other) => Number(one.kind) - Number(other.kind));
  byId('designs').replaceChildren(...designs.map(({ name, about = '' }) =>
    button({ class: `design ${name}` }, () => start(name),
      make('span', { class: 'fan' }, designPicture(name, 'inside'), designPicture(name)),
      make('b', {}, label(name)),
      make('span', {}, sentence(about.replace(/^[^:]*: /, ''))))));
  byId('privacy').textContent = catalogue.isPublic
    ? 'Your work stays in this browser. The server draws your pages, and keeps none of it.'
    : 'Everything stays on this computer.';
}

/**
 * @param {Shelf} shelf
 * @param {string} onDisk the id of the one spec on disk that this server can reach
 */
export async function showShelf(shelf, onDisk) {
  const works = (await shelf.list()).filter((work) => !work.disk || work.id === onDisk);
  byId('shelf').hidden = !works.length;
  byId('works').replaceChildren(...works.map(({ id, name, title, changed }) => {
    const when = new Date(changed)
      .toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
    const remove = async () => {
      if (!confirm(`Remove “${title || name}” from this browser? Your own files stay.`)) return;
      await shelf.remove(id);
      await showShelf(shelf, onDisk);
    };
    return make('li', {},
      make('a', { href: `#${encodeURIComponent(id)}` },
        make('b', {}, title || name), make('span', {}, `${name} · ${when}`)),
      iconButton('remove', `Remove ${title || name}`, remove));
  }));
}
