// The time spent on a puzzle.
import { byId } from './dom.js';
import { timeText } from './words.js';

const TICK_MS = 250;

export class Clock {
  constructor() {
    this.banked = 0;
    this.since = 0;
    this.ticker = 0;
  }

  get isRunning() {
    return this.ticker !== 0;
  }

  get seconds() {
    return this.banked + (this.isRunning ? (performance.now() - this.since) / 1000 : 0);
  }

  /** @param {number} seconds */
  reset(seconds) {
    this.banked = seconds;
    this.since = performance.now();
    this.show();
  }

  /** @param {boolean} running */
  run(running) {
    if (running === this.isRunning) return;
    this.reset(this.seconds);
    clearInterval(this.ticker);
    this.ticker = running ? setInterval(() => this.show(), TICK_MS) : 0;
  }

  show() {
    const timer = byId('timer');
    const text = timeText(this.seconds);
    if (timer.textContent !== text) timer.textContent = text;
  }
}
