import assert from 'node:assert/strict';
import { test } from 'node:test';

import { PHONE, board, cell, newProfile, press, publish, publishSample } from './support.js';
import { setHidden, shows, solve, stopClock, textOf, visit, write } from './support.js';

const book = publishSample();
const [puzzle] = book.puzzles;
const address = `${book.url}#1`;

function notes(page, index) {
  return cell(page, index).locator('.note').allInnerTexts();
}

function clashing(page) {
  return page.$$eval('[role=gridcell]', (cells) =>
    cells.flatMap((one, index) => (one.getAttribute('aria-invalid') === 'true' ? [index] : [])),
  );
}

test('a puzzle is solved by touch, on a pad that offers only what fits the cage', async () => {
  const page = await visit(address, await newProfile(PHONE));
  assert.equal(await board(page), puzzle.givens);
  for (const index of puzzle.open) {
    await cell(page, index).tap();
    const keys = page.locator('#pad button:visible');
    const offered = (await keys.allInnerTexts()).join('');
    assert.equal(offered, '12345'.slice(0, puzzle.cage(index).length));
    await keys.getByText(puzzle.solution[index]).tap();
  }
  assert.equal(await board(page), puzzle.solution);
  assert.match(await textOf(page, '#message'), /Solved!\s+Your time: \d+:\d\d$/);
});

test('a puzzle is chosen and solved with the keyboard alone', async () => {
  const page = await visit(book.url);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await keys('Tab', 'ArrowRight', 'Tab', 'Enter');
  await shows(page, '#puzzle-name', 'Puzzle 1');
  await keys('Tab', 'Tab', 'Tab');
  for (const index of puzzle.cells) {
    if (index % 5) await keys('ArrowRight');
    else if (index) await keys('ArrowDown', ...Array(4).fill('ArrowLeft'));
    await keys(puzzle.solution[index]);
  }
  await shows(page, '#message', 'Solved!');
  assert.equal(await textOf(page, ':focus'), 'New puzzle');
});

test('givens are bold and stay; 0, Backspace and Clear empty any other cell', async () => {
  const page = await visit(address);
  for (const key of ['3', '0', 'Backspace']) await write(page, 0, key);
  assert.equal(await board(page), puzzle.givens);
  const weight = (index) => cell(page, index).evaluate((one) => getComputedStyle(one).fontWeight);
  assert.deepEqual([await weight(0), await weight(1)], ['700', '400']);

  const ways = [
    () => write(page, 1, 0),
    () => write(page, 1, 'Backspace'),
    () => press(page, 'Clear'),
  ];
  for (const clear of ways) {
    await write(page, 1, 3);
    assert.equal((await board(page))[1], '3');
    await clear();
    assert.equal(await board(page), puzzle.givens);
  }
});

test('notes toggle, and a digit rubs out those that it rules out', async () => {
  const page = await visit(address);
  await press(page, 'Notes');
  for (const digit of [3, 1, 5, 5, 6]) await write(page, 1, digit);
  await write(page, 23, 3);
  assert.deepEqual(await notes(page, 1), ['1', '3']);
  assert.match(await cell(page, 1).getAttribute('aria-label'), /^B1, notes 1 3, cage of 5: B1 C1/);

  await page.keyboard.press('n');
  await write(page, 6, 3);
  assert.deepEqual([await notes(page, 1), await notes(page, 23)], [['1'], ['3']]);
  await press(page, 'Undo');
  assert.deepEqual(await notes(page, 1), ['1', '3']);
});

test('moves are undone and redone by keys and by buttons', async () => {
  const page = await visit(address);
  const boards = [await board(page)];
  for (const index of [1, 3]) {
    await write(page, index, 3);
    boards.push(await board(page));
  }
  const ctrl = (key, code) => page.dispatchEvent('body', 'keydown', { key, code, ctrlKey: true });
  const actions = [
    [() => ctrl('я', 'KeyZ'), 1], // Russian
    [() => ctrl('y', 'KeyZ'), 2], // German
    [() => ctrl(';', 'KeyZ'), 2], // Dvorak
    [() => page.keyboard.press('Control+z'), 1],
    [() => press(page, 'Undo'), 0],
    [() => page.keyboard.press('Control+z'), 0],
    [() => page.keyboard.press('Control+y'), 1],
    [() => press(page, 'Redo'), 2],
    [() => press(page, 'Start again'), 0],
    [() => press(page, 'Undo'), 2],
  ];
  for (const [act, expected] of actions) {
    await act();
    assert.equal(await board(page), boards[expected]);
  }
  await write(page, 4, 2);
  assert.ok(await page.locator('#redo').isDisabled());
});

test('each kind of clash is marked by more than colour, unless clashes are off', async () => {
  const page = await visit(address);
  const kinds = [
    [16, 2, [0, 16], 'This cage has more than one 2.'],
    [24, 3, [24], '3 is too big for a cage of 1.'],
    [1, 2, [0, 1], 'This 2 touches another 2.'],
    [6, 2, [0, 6], 'This 2 touches another 2.'],
  ];
  for (const [index, digit, marked, words] of kinds) {
    await write(page, index, digit);
    assert.deepEqual(await clashing(page), marked);
    assert.equal(await textOf(page, '#message'), words);
    assert.ok((await cell(page, index).getAttribute('aria-label')).includes(words));
    const fill = await cell(page, index).evaluate((one) => getComputedStyle(one).backgroundImage);
    assert.match(fill, /repeating-linear-gradient/);
    await write(page, index, 0);
    assert.deepEqual(await clashing(page), []);
  }
  await write(page, 6, 2);
  await page.getByLabel('Show clashes').uncheck();
  assert.deepEqual(await clashing(page), []);
});

test('a full grid that breaks a rule is not a finish', async () => {
  const page = await visit(address);
  await page.getByLabel('Show clashes').uncheck();
  await solve(page, { ...puzzle, solution: puzzle.solution.replace(/1$/, '2') });
  assert.match(await textOf(page, '#message'), /breaks a rule/);
});

test('the timer stops when hidden, behind the rules, in the menu and at the finish', async () => {
  const profile = await newProfile();
  await stopClock(profile, '2027-01-04T12:00');
  const page = await visit(address, profile);
  await profile.clock.runFor(5000);
  await setHidden(page, true);
  await profile.clock.runFor(60000);
  await setHidden(page, false);
  await press(page, 'How to play');
  await setHidden(page, false);
  await profile.clock.runFor(60000);
  const closed = (help) =>
    new Promise((done) => {
      help.addEventListener('close', () => done());
      help.close();
    });
  await page.locator('#help').evaluate(closed);
  await profile.clock.runFor(2000);
  assert.equal(await textOf(page, '#timer'), '0:07');

  await page.getByRole('link', { name: 'Puzzles' }).click();
  await page.locator('#menu').waitFor();
  await profile.clock.runFor(60000);
  await page.goBack();
  await page.locator('#play').waitFor();
  await profile.clock.fastForward('01:00:00');
  await solve(page, puzzle);
  await profile.clock.runFor(5000);
  assert.equal(await textOf(page, '#timer'), '1:00:07');
});

test('large and shaped grids fit a phone, and arrows cross their holes', async () => {
  const { url, puzzles } = publish(
    '[book]\nseed = 1\n[chapter Ring]\nlevel = easy\ncount = 1\nshape = ring\n' +
      '[chapter Large]\nlevel = easy\ncount = 1\nsize = 20x20\n',
  );
  const page = await visit(`${url}#1`, await newProfile(PHONE));
  const { cells } = puzzles[0];
  assert.equal(await page.locator('.cell').count(), cells.length);
  const row = (index) => Math.floor(index / puzzles[0].width);
  const gap = cells.findIndex((a, n) => cells[n + 1] > a + 1 && row(cells[n + 1]) === row(a));
  const shade = (hole) => getComputedStyle(hole).backgroundColor;
  const clear = 'rgba(0, 0, 0, 0)';
  assert.equal(await cell(page, 0).evaluate(shade), clear);
  assert.notEqual(await cell(page, cells[gap] + 1).evaluate(shade), clear, 'the middle is filled');
  await write(page, cells[gap], 'ArrowRight');
  assert.equal(await cell(page, cells[gap + 1]).getAttribute('aria-selected'), 'true');

  await page.goto(`${url}#2`);
  await shows(page, '#puzzle-name', 'Puzzle 2');
  for (const part of ['#board', '#controls', '#next']) {
    const { x, y, width, height } = await page.locator(part).boundingBox();
    assert.ok(x >= 0 && x + width <= 360 && y + height <= 640, `${part} is in view`);
  }
  await press(page, 'Larger cells');
  assert.ok((await cell(page, 0).boundingBox()).width >= 40);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});
