import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { board, press, publish, shows, solve, textOf, visit } from './support.js';

const suguru = (words, input) => execFileSync(process.env.SUGURU, words, { input }).toString();
const game = publish(suguru(['init', 'game']));
const SHARED = '5x5-abbaaabbbaaaccabaccabbbbc-2040000001050000004040500';

/** Presses New puzzle, and returns what the program itself says of the grid in the address. */
async function freshPuzzle(page, level) {
  const before = page.url();
  if (level) await page.locator('#levels label', { hasText: level }).click();
  await page.locator(level ? '#new-puzzle' : '#next').press('Enter');
  await page.waitForURL((url) => url.href !== before);
  const [size, cages, digits] = page.url().split('#')[1].split('-');
  const givens = digits.replace(/0/g, (_, at) => (cages[at] === '_' ? '#' : '.'));
  const line = [size, cages.replace(/_/g, '#'), givens].join(':');
  const [names, row] = suguru(['grade'], line).split('\n').map((text) => text.split('\t'));
  await shows(page, '#puzzle-name:visible', size.replace('x', '×'));
  return { ...Object.fromEntries(names.map((name, at) => [name, row[at]])), size, givens };
}

test('a game makes a fresh grid at every level, and keeps the best time of each', async () => {
  const page = await visit(game.url);
  assert.equal(await page.locator('#tiles:visible, #find:visible').count(), 0);
  const sizes = { Master: '10x10', Expert: '9x9', Hard: '8x8', Medium: '6x6', Easy: '5x5' };
  for (const [name, size] of Object.entries(sizes)) {
    await page.goto(`${game.url}#/`);
    const puzzle = await freshPuzzle(page, name);
    assert.deepEqual([puzzle.size, puzzle.level], [size, name.toLowerCase()]);
    assert.equal(await board(page), puzzle.givens);
  }
  const { level, solution } = await freshPuzzle(page);
  assert.equal(level, 'easy');
  await page.reload();
  await shows(page, '#puzzle-level', 'Easy');
  await solve(page, { solution });
  await press(page, 'Best times');
  assert.match(await textOf(page, '#leaderboard'), /^Easy\s+Puzzle 5×5\s+\d+:\d\d$/);
  await page.goto(`${game.url}#/`);
  await shows(page, '#levels label:first-child', /Best: \d+:\d\d/);
});

// Addresses have been sent round, so this form must go on opening.
test('an address holds its puzzle, and one that holds none says so', async () => {
  const page = await visit(`${game.url}#${SHARED}).`);
  await shows(page, '#puzzle-level', 'Hard');
  assert.equal(await board(page), '2.4......1.5......4.4.5..');
  for (const address of [SHARED.slice(0, -1), SHARED.replace('-204', '-224'), '2x1-aa-00']) {
    await page.evaluate(() => document.getElementById('menu-notice').replaceChildren());
    await page.goto(`${game.url}#${address}`);
    await shows(page, '#menu-notice', 'holds no puzzle');
  }
});

test('no address gets hints for a prize puzzle, however it is spelt', async () => {
  const { url, puzzles: [prize] } = publish(
    '[book]\nkind = newspaper\nseed = 1\n[calendar]\nfrom = 2021-01-04\nto = 2021-01-04\n' +
      '[monday]\nlevel = easy\nprize = 3\n[play]\nendless = yes\n',
  );
  const page = await visit(`${url}#${SHARED}`);
  await page.locator('#hint').waitFor();
  const givens = prize.givens.replace('.', prize.solution[prize.open[0]]);
  await page.goto(`${url}#5x5-${prize.labels.toUpperCase()}-${givens.replaceAll('.', '0')}`);
  await shows(page, '#puzzle-level', 'Easy');
  assert.equal(await board(page), givens);
  assert.ok(await page.isHidden('#hint'));
});

test("a book's fresh grids follow its chapter, shape and all, with or without hints", async () => {
  const { url, path, puzzles } = publish(
    '[medium]\ncount = 1\nshape = notch.txt\n[play]\nendless = yes\nhints = no\n',
    { 'notch.txt': '#.....\n......\n......\n.....#\n' },
  );
  const page = await visit(url);
  assert.equal(await page.locator('#levels label').count(), 5);
  const { size, level, givens } = await freshPuzzle(page, 'Medium');
  assert.deepEqual([size, level], ['6x4', 'medium']);
  assert.match(givens, /^#[^#]+#$/);
  assert.ok(await page.locator('#hint').isHidden());
  assert.ok(!readFileSync(path, 'utf8').includes(puzzles[0].solution));
});
