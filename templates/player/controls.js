// The number pad, the buttons and the keyboard.
import { byId, inputById, make, onPress, range } from './dom.js';
import { symbolFor } from './symbols.js';

/** @typedef {import('./play.js').Play} Play */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/**
 * The letter of a key; on a keyboard without Latin letters, the one that its place has in English.
 * @param {string} key
 * @param {string} code
 */
function latinLetter(key, code) {
  const isForeign = key === 'Process' || /[\u0370-\uffff]/.test(key);
  return (isForeign ? code.replace('Key', '') : key).toLowerCase();
}

/**
 * @param {Play} play
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined}
 */
function keyAction(play, { key, code, ctrlKey, metaKey, altKey, shiftKey, repeat }) {
  if (altKey) return undefined;
  const letter = latinLetter(key, code);
  if (ctrlKey || metaKey) {
    if (letter === 'y' || (letter === 'z' && shiftKey)) return () => play.redo();
    return letter === 'z' ? () => play.undo() : undefined;
  }
  if (key in ARROWS) return () => play.step(ARROWS[key]);
  if (key === 'Backspace' || key === 'Delete') return () => play.enter(0);
  // Held down, these would flicker a note, or give the whole grid away.
  if (repeat) return undefined;
  if (letter === 'n') return () => play.toggleNotes();
  if (key === 'Escape') return () => play.closeHint();
  if (letter === 'h') return () => play.askHint();
  // The digit row of a French keyboard gives digits only with Shift; its place is enough.
  const digit = /^(\d)$/.exec(key) || /^Digit(\d)$/.exec(code);
  return digit ? () => play.enter(Number(digit[1])) : undefined;
}

/** @param {Play} play */
export function connectControls(play) {
  onPress('undo', () => play.undo());
  onPress('redo', () => play.redo());
  onPress('clear', () => play.enter(0));
  onPress('notes', () => play.toggleNotes());
  onPress('hint', () => play.askHint());
  onPress('solution', () => play.solution.toggle(play.game));
  onPress('restart', () => play.restart());
  onPress('clashes', () => play.showClashes(inputById('clashes').checked));
  byId('pad').addEventListener('click', ({ target }) => {
    if (target instanceof HTMLButtonElement) play.enter(Number(target.value));
  });
  document.addEventListener('keydown', (event) => {
    const isCovered = play.solution.marks || document.querySelector('dialog[open]');
    const isPlaying = !byId('play').hidden && !isCovered;
    const action = isPlaying && keyAction(play, event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/**
 * One key for each digit of the largest cage, so that no key moves under the player's thumb.
 * @param {import('./grid.js').Grid} grid
 */
export function buildPad(grid) {
  const count = Math.max(...grid.cages.map((cage) => cage.length));
  const keys = range(count).map((index) => {
    const value = String(index + 1);
    return make('button', { value }, symbolFor(index + 1, false) || '', value);
  });
  byId('pad').replaceChildren(...keys);
  byId('pad').classList.toggle('symbols', Boolean(byId('pad').querySelector('svg')));
}

/**
 * @param {import('./game.js').Game} game
 * @param {number} selected
 */
export function drawControls(game, selected) {
  const { grid, noting } = game;
  const isOpen = selected >= 0 && !grid.givens[selected];
  for (const key of byId('pad').querySelectorAll('button')) {
    key.hidden = selected >= 0 && Number(key.value) > grid.cageOf[selected].length;
    key.disabled = !isOpen;
  }
  byId('pad').classList.toggle('noting', noting);
  byId('notes').setAttribute('aria-pressed', String(noting));
  byId('clear').toggleAttribute('disabled', !isOpen);
  byId('undo').toggleAttribute('disabled', game.past.length === 0);
  byId('redo').toggleAttribute('disabled', game.future.length === 0);
}
