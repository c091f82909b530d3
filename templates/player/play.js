// The screen on which a puzzle is played: turns what the player does into moves, and shows them.
import { Board } from './board.js';
import { clashTexts } from './cell.js';
import { Clock } from './clock.js';
import { buildPad, connectControls, drawControls } from './controls.js';
import { byId, inputById } from './dom.js';
import { withEngine } from './engine.js';
import { Game } from './game.js';
import { HintPanel } from './hint.js';
import { showFinish, showRemark, speak } from './message.js';
import { hasHints } from './publication.js';
import { storageWorks } from './records.js';
import { sheetOf } from './sheets.js';
import { Solution } from './solution.js';
import { boardText, findHint } from './steps.js';
import { loadGame, loadResult, loadSetting, saveGame, saveSetting } from './store.js';
import { recordResult } from './times.js';
import { entryDetails, entryName, say } from './words.js';

/** What stands on the board until a puzzle is opened. */
const NO_ENTRY = { id: '', key: '', line: '1x1:a:.' };

export class Play {
  constructor() {
    this.board = new Board((cell) => this.select(cell));
    this.clock = new Clock();
    this.game = new Game(NO_ENTRY);
    this.selected = -1;
    this.hintPanel = new HintPanel({
      onStep: () => this.showStep(),
      onTake: () => this.askHint(),
      onClose: () => this.closeHint(),
    });
    this.solution = new Solution(() => {
      this.hintPanel.close();
      this.save();
      this.catchUp();
    });
    connectControls(this);
  }

  /** @param {import('./publication.js').Entry} entry */
  open(entry) {
    this.game = new Game(entry);
    this.selected = -1;
    this.hintPanel.close();
    this.solution.hide();
    this.clock.reset(0);
    byId('puzzle-name').textContent = entryName(entry);
    byId('puzzle-name').classList.toggle('date', Boolean(entry.date));
    byId('puzzle-level').textContent = entryDetails(entry);
    byId('next').textContent = say(sheetOf(entry) ? 'next_puzzle' : 'new_puzzle');
    this.board.build(this.game.grid);
    this.board.letter(entry.lettered || {});
    buildPad(this.game.grid);
    this.catchUp();
  }

  /** Takes up the stored game, which another tab may have played on. */
  catchUp() {
    const { game } = this;
    const saved = loadGame(game.entry);
    const before = game.marks;
    if (saved) {
      game.resume(saved);
      if (game.marks !== before || saved.seconds > this.clock.seconds)
        this.clock.reset(saved.seconds);
    }
    // Release 1.0 forgot the hints of a puzzle that was started again.
    game.hints = game.hints || (loadResult(game.entry) || game).hints;
    if (game.marks !== before) this.hintPanel.close();
    const isInView = !document.hidden && !document.querySelector('dialog[open]');
    this.clock.run(!game.isSolved && isInView && !this.solution.marks);
    if (game.isSolved) this.tellFinish(false);
    this.draw();
  }

  pause() {
    if (!this.clock.isRunning) return;
    this.clock.run(false);
    this.save();
  }

  save() {
    saveGame(this.game.entry, this.game.saved(this.clock.seconds));
  }

  /**
   * Every change to the marks comes through here.
   * @param {(game: Game) => void} action
   */
  change(action) {
    const { game } = this;
    if (game.isSolved) return;
    const before = game.marks;
    action(game);
    if (game.marks !== before) this.hintPanel.close();
    const changed = game.cellChangedSince(before);
    if (changed >= 0) this.selected = changed;
    if (game.isSolved) this.finish();
    this.save();
    this.draw();
    if (changed < 0) return;
    if (byId('grid').contains(document.activeElement)) this.board.focus(changed);
    else this.board.reveal(changed);
  }

  finish() {
    const { entry, hints, sawSolution } = this.game;
    this.clock.run(false);
    const seconds = Math.floor(this.clock.seconds);
    this.tellFinish(!sawSolution && recordResult(entry, { seconds, hints }));
    this.draw();
    byId('next').focus();
  }

  /** @param {boolean} isBest */
  tellFinish(isBest) {
    if (this.game.sawSolution) showRemark(say('solution_copied'));
    else showFinish(this.clock.seconds, this.game.hints, isBest);
  }

  /** @param {number} cell */
  select(cell) {
    this.selected = cell;
    this.draw();
  }

  /** @param {number[]} direction */
  step(direction) {
    const { grid } = this.game;
    const cell = this.selected < 0 ? grid.cells[0] : grid.stepFrom(this.selected, direction);
    this.select(cell);
    this.board.focus(cell);
  }

  /** @param {number} digit 0 to clear the cell */
  enter(digit) {
    const cell = this.selected;
    if (cell < 0) return;
    this.change((game) =>
      game.noting && digit ? game.toggleNote(cell, digit) : game.write(cell, digit),
    );
    speak(this.board.elements[cell].getAttribute('aria-label') || '');
  }

  undo() {
    this.change((game) => {
      game.undo();
      if (game.isSolved) this.clock.reset(game.solvedIn);
    });
  }

  redo() {
    this.change((game) => game.redo());
  }

  toggleNotes() {
    const { game } = this;
    game.noting = !game.noting;
    speak(say(game.noting ? 'notes_on' : 'notes_off'));
    this.save();
    this.draw();
  }

  /** @param {boolean} show */
  showClashes(show) {
    saveSetting('clashes', show);
    this.draw();
  }

  /** Only a solved puzzle gets a fresh clock, and hints go on counting: what was learnt stays. */
  restart() {
    const { game } = this;
    const before = game.marks;
    if (game.isSolved) {
      game.solvedIn = Math.floor(this.clock.seconds);
      game.past = [];
      this.clock.reset(0);
      this.clock.run(true);
    }
    game.clearAll();
    this.hintPanel.close();
    this.save();
    this.draw();
    if (game.marks !== before) showRemark(say('restarted'));
  }

  askHint() {
    const { game, hintPanel } = this;
    if (hintPanel.hint && hintPanel.step) this.applyHint(hintPanel.hint);
    else if (hasHints(game.entry)) withEngine((engine) => this.offerHint(engine), showRemark);
  }

  /**
   * Until a digit changes, the same hint comes back, and is not counted again.
   * @param {import('./engine.js').Engine} engine
   */
  offerHint(engine) {
    const { game, hintPanel } = this;
    if (game.isSolved || !hasHints(game.entry)) return;
    let { hint } = hintPanel;
    if (!hint || hint.board !== boardText(game)) {
      hint = findHint(engine, game, this.selected);
      game.hints++;
      this.save();
    }
    if (byId('grid').contains(document.activeElement)) this.board.focus(hint.cell);
    hintPanel.open(hint, game.grid.name(hint.cell));
  }

  /** The cell that a hint leads to is chosen once a step is about it. */
  showStep() {
    const { hint, step } = this.hintPanel;
    if (!hint || !step) return;
    const target = step.lights.findIndex((light) => light.target || light.wrong);
    this.select(step === hint.steps[hint.steps.length - 1] ? target : -1);
    this.board.reveal(target);
  }

  closeHint() {
    this.hintPanel.close();
    this.draw();
  }

  /** @param {import('./steps.js').Hint} hint */
  applyHint({ cell, digit }) {
    this.selected = cell;
    this.change((game) => game.write(cell, digit));
    if (digit && !this.game.isSolved)
      showRemark(say('hint_filled', { cell: this.game.grid.name(cell), digit }));
  }

  /** @param {import('./grid.js').Clash[]} clashes */
  remark(clashes) {
    const { game, selected } = this;
    const texts = clashTexts(game.grid, clashes, selected, game.marks.digits[selected]);
    if (texts.length) showRemark(texts[0], 'warning');
    else if (game.isFull) showRemark(say('not_right'), 'warning');
    else showRemark(selected < 0 ? say('pick_cell') : '');
  }

  draw() {
    const { game } = this;
    const { step } = this.hintPanel;
    const { isSolved } = game;
    const marks = this.solution.marks || game.marks;
    const isOver = isSolved || marks !== game.marks;
    const selected = isOver ? -1 : this.selected;
    const showClashes = loadSetting('clashes');
    const clashes = showClashes ? game.grid.clashes(marks.digits) : [];
    this.board.draw({ marks, selected, clashes, lights: step && step.lights });
    drawControls(game, selected);
    if (!isOver) this.remark(clashes);
    this.solution.draw(game);
    byId('hint').hidden = byId('hint-key').hidden = !hasHints(game.entry);
    inputById('clashes').checked = showClashes;
    byId('hint-count').textContent = game.hints ? say('hints_used', { count: game.hints }) : '';
    byId('play').classList.toggle('solved', isSolved);
    byId('next').classList.toggle('primary', isSolved);
    byId('no-storage').hidden = storageWorks();
  }
}
