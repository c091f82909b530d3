import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { PHONE, board, cell, newProfile, press, publish, publishSample } from './support.js';
import { shows, textOf, visit, write } from './support.js';

const sample = publishSample();
const levels = publish(
  '[book]\nseed = 7\n[medium]\ncount = 1\n[hard]\ncount = 1\nsize = 6x6\n' +
    '[expert]\ncount = 1\nsize = 7x7\n[master]\ncount = 1\nsize = 8x8\n',
);
const BEYOND =
  '8x8:aaaabbbbabccaacbbbbccacaabddcacaadddbccaaabbbdaacabddddbccccbbbb:' +
  '.24............1.2....................5.5............1.43.......\n';

/**
 * Asks for hints until the grid is full, and returns what each showed once read to its end.
 * After each, it fills in the next of the moves in `ahead` by itself.
 */
function followHints(page, ahead = []) {
  const follow = (moves) => {
    const cells = [...document.querySelectorAll('[role=gridcell]')];
    const read = () =>
      cells.map((one) => (!one.childElementCount && one.textContent) || '.').join('');
    const key = (name) => document.dispatchEvent(new KeyboardEvent('keydown', { key: name }));
    const hints = [];
    while (read().includes('.') && hints.length < cells.length) {
      const before = read();
      key('h');
      const steps = [...document.querySelectorAll('#message li')];
      steps[steps.length - 1].click();
      const sentences = steps.map((step) => step.lastChild.textContent);
      const struck = cells.map((one) =>
        [...one.querySelectorAll('.struck')].map((note) => note.textContent),
      );
      const target = cells.findIndex((one) => one.matches('.target'));
      key('h');
      hints.push({ before, sentences, struck, target, digit: read()[target] });
      for (const [index, digit] of moves.splice(0, 1)) {
        cells[index].click();
        key(digit);
      }
    }
    return hints;
  };
  return page.evaluate(follow, ahead);
}

/** Whether the digits on the board leave a cell one number, or its number one place. */
function isForced(puzzle, digits, index) {
  const fits = (other) => puzzle.candidates(digits, other).includes(puzzle.solution[index]);
  const places = puzzle.cage(index).filter(fits);
  return fits(index) && (puzzle.candidates(digits, index).length === 1 || places.length === 1);
}

/** The digit must follow from the board and the candidates that the hint itself has struck. */
function assertFollowable(puzzle, { before, struck, target, digit, sentences }) {
  const context = `${before}: ${sentences.join(' ')}`;
  const left = (index) =>
    puzzle.candidates(before, index).filter((one) => !struck[index].includes(one));
  for (const index of puzzle.open)
    assert.ok(!struck[index].includes(puzzle.solution[index]), context);
  assert.equal(digit, puzzle.solution[target], context);
  const places = puzzle.cage(target).filter((index) => left(index).includes(digit));
  const last = sentences[sentences.length - 1];
  assert.equal((last.includes('no other place') ? places : left(target)).length, 1, context);
  assert.match(last, new RegExp(`^[^{}]+ is ${digit}\\.$`));
}

test('a hint points out a wrong entry first, then lights a step, then fills its cell', async () => {
  const [puzzle] = sample.puzzles;
  const page = await visit(`${sample.url}#1`);
  await write(page, 1, 5);
  await press(page, 'Hint');
  await shows(page, '#message', 'The 5 in B1 is not right.');
  assert.equal(await cell(page, 1).getAttribute('aria-invalid'), 'true');
  await press(page, 'Hint');
  assert.equal(await board(page), puzzle.givens);

  await press(page, 'Hint');
  assert.equal(await board(page), puzzle.givens);
  assert.match(
    await page.locator('.target').getAttribute('aria-label'),
    /^E5, empty, part of the hint/,
  );
  await page.dispatchEvent('body', 'keydown', { key: 'h', repeat: true });
  assert.equal(await board(page), puzzle.givens, 'a held key asks once');
  await press(page, 'Hint');
  assert.equal(await board(page), puzzle.givens.replace(/\.$/, '1'));
  assert.equal(await textOf(page, '#hint-count'), 'Hints: 2');
});

test("hints alone solve every level, in the solver's own sentences", async () => {
  const page = await visit(levels.url);
  for (const puzzle of levels.puzzles) {
    await page.goto(`${levels.url}#${puzzle.id}`);
    await shows(page, '#puzzle-name', `Puzzle ${puzzle.id}`);
    const hints = await followHints(page);
    const walk = execFileSync(process.env.SUGURU, ['solve', '--steps'], { input: puzzle.line })
      .toString()
      .replace(/\s+/g, ' ');
    for (const hint of hints) assertFollowable(puzzle, hint);
    // Where the solver counts on earlier removals, the player offers a plain move if there is one.
    const own = hints.filter((hint) => hint.sentences.some((one) => !walk.includes(one)));
    for (const { sentences, before, target } of own)
      assert.ok(sentences.length === 1 && isForced(puzzle, before, target), sentences.join(' '));
    assert.ok(own.length < hints.length / 4, `${own.length} hints are not the solver's`);
    assert.equal(await board(page), puzzle.solution);
    await shows(page, '#message', `Hints: ${puzzle.open.length}`);
  }
  await press(page, 'Best times');
  assert.match(await textOf(page, '#leaderboard'), /Medium\s+Puzzle 1\s+Hints: \d+\s+\d+:\d\d/);
});

test('hints can be followed by a player who works in another order', async () => {
  const page = await visit(levels.url);
  for (const puzzle of levels.puzzles) {
    await page.goto(`${levels.url}#${puzzle.id}`);
    await shows(page, '#puzzle-name', `Puzzle ${puzzle.id}`);
    const ahead = puzzle.open.map((index) => [index, puzzle.solution[index]]).reverse();
    for (const hint of await followHints(page, ahead)) {
      assertFollowable(puzzle, hint);
      if (puzzle.open.some((index) => isForced(puzzle, hint.before, index)))
        assert.equal(hint.sentences.length, 1, `${hint.before} has an easier move`);
    }
    assert.equal(await board(page), puzzle.solution);
  }
});

test('where no technique helps, a hint gives a cell away and the next ones go on', async () => {
  const { url, puzzles } = publish('[chapter Own]\nfile = own.txt\n', { 'own.txt': BEYOND });
  const [puzzle] = puzzles;
  assert.equal(puzzle.level, 'beyond');
  const page = await visit(`${url}#1`);
  const hints = await followHints(page);
  const isGift = ({ sentences }) => sentences[0].includes('for free');
  assert.ok(hints.some(isGift) && !isGift(hints[hints.length - 1]));
  for (const hint of hints) if (!isGift(hint)) assertFollowable(puzzle, hint);
  assert.equal(await board(page), puzzle.solution);
  await press(page, 'How to play');
  assert.doesNotMatch(await textOf(page, '#help'), /never need to guess/);
});

test('on a phone, the removals that a hint rests on are leafed through', async () => {
  const page = await visit(`${sample.url}#1`, await newProfile(PHONE));
  const steps = page.locator('#message li');
  for (let presses = 0; (await steps.count()) < 2 && presses < 40; presses++)
    await page.keyboard.press('h');
  assert.match(await textOf(page, '#message li:visible'), /^Shared neighbour/);
  assert.ok((await page.locator('.lit').count()) >= 2);
  assert.ok((await page.locator('.target .struck').count()) >= 1);
  await press(page, 'Previous step');
  assert.ok(await steps.last().isVisible());
  assert.equal(await page.locator('.target.selected').count(), 1);
});

test('with hints off there is no button, no key and no step in the page', async () => {
  const { url, path, puzzles } = publishSample('', '[play]\nhints = no\n');
  const page = await visit(`${url}#1`);
  assert.ok(await page.locator('#hint').isHidden());
  await page.keyboard.press('h');
  await page.keyboard.press('h');
  assert.equal(await board(page), puzzles[0].givens);
  assert.doesNotMatch(readFileSync(path, 'utf8'), /"steps"/);
});
