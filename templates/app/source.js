// The spec as text. A coloured copy lies under the box that is typed in, whose own text is clear.
import { byId, make } from '../player/dom.js';
import { elsewhere, messageOf } from './messages.js';
import { button } from './parts.js';

/** @param {string} line */
function coloured(line) {
  if (/^\s*[;#]/.test(line)) return make('div', { class: 'comment' }, line);
  if (/^\s*\[/.test(line)) return make('div', { class: 'heading' }, line);
  const equals = line.indexOf('=') + 1;
  return make('div', {}, make('span', { class: 'key' }, line.slice(0, equals)), line.slice(equals));
}

export class Source {
  /** @param {import('./session.js').Session} session */
  constructor(session) {
    this.session = session;
    this.box = /** @type {HTMLTextAreaElement} */ (byId('source'));
    this.copy = byId('source-copy');
    this.box.addEventListener('input', () => {
      const { work } = session;
      if (work) work.commit(this.box.value, work.project.files, 'source');
      this.colour();
      session.wake();
    });
    session.addEventListener('status', () => this.show());
    session.addEventListener('pages', () => this.showMessages());
  }

  show() {
    const text = this.session.work ? this.session.work.project.text : '';
    const old = this.box.value;
    if (old === text) return;
    this.box.value = text;
    this.colour();
    let same = 0;
    while (same < old.length && text[text.length - 1 - same] === old[old.length - 1 - same]) same++;
    // After an undo, the caret stands where the text changed.
    if (document.activeElement === this.box)
      this.box.setSelectionRange(text.length - same, text.length - same);
  }

  /** Only the lines that differ are made again. */
  colour() {
    const lines = this.box.value.split('\n'), old = Array.from(this.copy.children);
    const same = (/** @type {number} */ line, /** @type {number} */ at) =>
      lines[line] === old[at].textContent;
    const most = Math.min(lines.length, old.length);
    let head = 0, tail = 0;
    while (head < most && same(head, head)) head++;
    while (head + tail < most && same(lines.length - 1 - tail, old.length - 1 - tail)) tail++;
    for (const gone of old.slice(head, old.length - tail)) gone.remove();
    for (const line of lines.slice(head, lines.length - tail))
      this.copy.insertBefore(coloured(line), old[old.length - tail] || null);
  }

  /** @param {number} line from 1 */
  goTo(line) {
    const start = this.box.value.split('\n').slice(0, line - 1)
      .reduce((sum, before) => sum + before.length + 1, 0);
    this.box.focus({ preventScroll: true });
    this.box.setSelectionRange(start, start);
    const shown = this.copy.children[line - 1];
    if (shown) shown.scrollIntoView({ block: 'center' });
  }

  showMessages() {
    const { diagnostics, tried } = this.session;
    this.show();
    for (const line of this.copy.children) line.classList.remove('error', 'warning');
    byId('source-messages').replaceChildren(...diagnostics.map((diagnostic) => {
      const spec = tried ? tried.name : '';
      const message = messageOf(this.session, diagnostic, elsewhere(diagnostic, spec));
      const line = diagnostic.file === spec && this.copy.children[diagnostic.line - 1];
      if (!line) return message;
      line.classList.add(diagnostic.isError ? 'error' : 'warning');
      message.append(button({ class: 'link' }, () => this.goTo(diagnostic.line),
        `Line ${diagnostic.line}`));
      return message;
    }));
  }
}
