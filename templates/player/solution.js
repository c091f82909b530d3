// The solution of a newspaper's puzzle, which lies over the reader's game and leaves it as it is.
import { byId } from './dom.js';
import { callEngine, withEngine } from './engine.js';
import { showRemark } from './message.js';
import { hasHints, today } from './publication.js';
import { loadResult } from './store.js';
import { say } from './words.js';

/**
 * Whether it has been printed. Whatever keeps hints back keeps this back too.
 * @param {import('./publication.js').Entry} entry
 */
export function hasSolution(entry) {
  return hasHints(entry) && entry.answered !== undefined && entry.answered <= today();
}

export class Solution {
  /** @param {() => void} onChange */
  constructor(onChange) {
    /** @type {import('./game.js').Marks | null} while it is shown */
    this.marks = null;
    this.onChange = onChange;
  }

  hide() {
    this.marks = null;
  }

  /** @param {import('./game.js').Game} game */
  toggle(game) {
    const isWarned = byId('message').textContent === say('solution_warning');
    if (this.marks) {
      this.hide();
      this.onChange();
    } else if (isWarned || game.sawSolution || loadResult(game.entry)) {
      const address = location.hash;
      withEngine((engine) => address === location.hash && this.show(engine, game), showRemark);
    } else {
      this.onChange();
      showRemark(say('solution_warning'), 'warning');
    }
  }

  /**
   * @param {import('./engine.js').Engine} engine
   * @param {import('./game.js').Game} game
   */
  show(engine, game) {
    const digits = Array.from(callEngine(engine, 'play_solution', game.entry.line), Number);
    this.marks = { digits, notes: digits.map(() => 0) };
    game.sawSolution = true;
    this.onChange();
  }

  /**
   * Its button stands where "New puzzle" will once the grid is done.
   * @param {import('./game.js').Game} game
   */
  draw(game) {
    const isOffered = hasSolution(game.entry) && !game.isSolved;
    byId('solution').hidden = !isOffered;
    byId('next').hidden = isOffered;
    byId('solution').textContent = say(this.marks ? 'solution_hide' : 'solution');
    byId('play').classList.toggle('shows-solution', Boolean(this.marks));
    if (this.marks) showRemark(say('solution_shown'));
  }
}
