// A row of puzzles.tsv and the rules, worked out apart from the player's own code.
export class Puzzle {
  constructor({ id, puzzle, solution, level }) {
    const [size, labels, givens] = puzzle.split(':');
    Object.assign(this, { id, level, solution, givens, line: puzzle, width: parseInt(size) });
    this.cells = [...labels].map((_, index) => index).filter((index) => labels[index] !== '#');
    this.open = this.cells.filter((index) => givens[index] === '.');
    this.labels = labels;
  }

  cage(index) {
    const cage = new Set([index]);
    for (const a of cage)
      for (const b of this.cells)
        if (this.labels[a] === this.labels[b] && this.distance(a, b) === 1) cage.add(b);
    return [...cage];
  }

  distance(a, b) {
    const row = (index) => Math.floor(index / this.width);
    return Math.hypot((a % this.width) - (b % this.width), row(a) - row(b));
  }

  /** The digits that nothing on the board keeps out of a cell. */
  candidates(board, index) {
    if (board[index] !== '.') return [];
    const cage = this.cage(index);
    const touching = this.cells.filter((other) => this.distance(index, other) < 2);
    const seen = [...cage, ...touching].map((other) => board[other]);
    return cage.map((_, n) => String(n + 1)).filter((digit) => !seen.includes(digit));
  }
}
