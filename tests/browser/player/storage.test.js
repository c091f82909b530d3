import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { PHONE, board, cell, newProfile, press, publish, publishSample } from './support.js';
import { setHidden, shows, solve, stopClock, textOf, visit, write } from './support.js';

const book = publishSample('title = Weekend Puzles');
const [puzzle] = book.puzzles;
const address = `${book.url}#1`;
const withOneMove = '21' + puzzle.givens.slice(2);

const revised = publishSample('', '', '[chapter Front]\nlevel = easy\nsize = 4x4\ncount = 2\n');

/** What a release stored. Never edit these files: a later form gets one, and a test, of its own. */
function stored(name) {
  return JSON.parse(readFileSync(new URL(name, import.meta.url)));
}

const firstForm = stored('stored-1.json');

/** Continues the sample's first puzzle in a profile that holds these texts. */
async function visitWithStored(texts, url = book.url) {
  const profile = await newProfile();
  await stopClock(profile, '2027-01-04T12:00');
  const page = await visit(url, profile);
  await page.evaluate((all) => Object.assign(localStorage, all), texts);
  await page.reload();
  await page.locator('#continue a').first().click();
  await shows(page, '#puzzle-name', 'Puzzle 1');
  return page;
}

test('a reload in mid-game keeps marks, moves, time, hints and settings', async () => {
  const profile = await newProfile();
  await stopClock(profile, '2027-01-04T12:00');
  const page = await visit(address, profile);
  await write(page, 1, 1);
  await press(page, 'Hint');
  await press(page, 'Notes');
  await write(page, 3, 2);
  await page.getByLabel('Show clashes').uncheck();
  await profile.clock.runFor(65000);
  await page.reload();

  assert.equal(await board(page), withOneMove);
  assert.equal(await cell(page, 3).locator('.note').innerText(), '2');
  assert.match(await textOf(page, '.tally'), /^1:05\s+Hints: 1$/);
  assert.equal(await page.getByLabel('Show clashes').isChecked(), false);
  assert.equal(await page.locator('#notes').getAttribute('aria-pressed'), 'true');
  await press(page, 'Undo');
  await press(page, 'Undo');
  await page.reload();
  assert.equal(await board(page), puzzle.givens);
  await press(page, 'Redo');
  assert.equal(await board(page), withOneMove);
});

test('Start again is undone after a reload, and a solve comes back with its time', async () => {
  const profile = await newProfile();
  await stopClock(profile, '2027-01-04T12:00');
  const page = await visit(address, profile);
  await profile.clock.runFor(30000);
  for (const play of [() => write(page, 1, 1), () => solve(page, puzzle)]) {
    await play();
    const played = await board(page);
    await press(page, 'Start again');
    await page.reload();
    assert.equal(await board(page), puzzle.givens);
    await press(page, 'Undo');
    assert.equal(await board(page), played);
  }
  assert.match(await textOf(page, '#message'), /Your time: 0:30$/);
});

test('a solve after hints stays marked, in the list too, after starting again', async () => {
  const page = await visit(address);
  await press(page, 'Hint');
  await solve(page, puzzle);
  await press(page, 'Start again');
  await page.reload();
  await solve(page, puzzle);
  assert.match(await textOf(page, '#message'), /Hints: 1$/);
  await page.goto(book.url);
  await page.getByRole('link', { name: 'Puzzle 1, Solved with hints' }).locator('svg').waitFor();
});

test('the list keeps its place and its Continue, and a double tap wipes nothing', async () => {
  const { url, puzzles } = publish('[book]\nseed = 1\n[easy]\nsize = 5x5\ncount = 130\n');
  const profile = await newProfile(PHONE);
  await stopClock(profile, '2027-01-04T12:00');
  const page = await visit(`${url}#70`, profile);
  await write(page, puzzles[69].open[0], 1);
  const played = await board(page);
  const restart = await page.locator('#restart').boundingBox();
  await page.locator('#back').tap();
  await shows(page, '#tiles :focus', '70');

  await page.getByRole('link', { name: '68', exact: true }).tap();
  await shows(page, '#puzzle-name', 'Puzzle 68');
  await page.goBack();
  await shows(page, '#tiles :focus', '68');
  const { y } = await page.locator('#tiles :focus').boundingBox();
  assert.ok(y > 0 && y < 640 && (await page.evaluate(() => scrollY)) > 0);
  assert.match(await textOf(page, '#continue'), /^Continue\s+Puzzle 70 · Easy$/);

  // The card is moved under the finger, as a row of a list may happen to lie.
  const [x, top] = [restart.x + 10, restart.y + 10];
  await page.locator('#continue a').evaluate((card, place) => {
    Object.assign(card.style, { position: 'fixed', left: 0, right: 0, top: `${place - 5}px` });
  }, top);
  await page.touchscreen.tap(x, top);
  await shows(page, '#puzzle-name', 'Puzzle 70');
  await page.touchscreen.tap(x, top);
  assert.equal(await board(page), played);
  await profile.clock.runFor(1000);
  await page.touchscreen.tap(x, top);
  assert.equal(await board(page), puzzles[69].givens);
});

test('best times are ranked by level, and a slower second solve does not count', async () => {
  const profile = await newProfile();
  await stopClock(profile, '2027-01-04T12:00');
  const page = await visit(`${book.url}#2`, profile);
  const rounds = [
    ['New puzzle', 1, 30],
    ['Start again', 2, 20],
    ['Best times', 2, 50],
  ];
  for (const [button, index, seconds] of rounds) {
    await shows(page, '#puzzle-name', `Puzzle ${index + 1}`);
    await profile.clock.runFor(seconds * 1000);
    await solve(page, book.puzzles[index]);
    assert.equal((await textOf(page, '#message')).includes('new best time'), seconds === 20);
    await press(page, button);
  }
  assert.match(
    await textOf(page, '#times'),
    /solved: 2\s+Easy\s+Puzzle 3\s+0:20\s+Puzzle 2\s+0:30/,
  );
});

test('games stored by the first release still open', async () => {
  const page = await visitWithStored(firstForm);
  assert.equal(await board(page), withOneMove);
  assert.deepEqual(await cell(page, 3).locator('.note').allInnerTexts(), ['2', '3']);
  assert.match(await textOf(page, '.tally'), /^1:05\s+Hints: 1$/);
  assert.equal(await page.getByLabel('Show clashes').isChecked(), false);
  await press(page, 'Best times');
  const times = await textOf(page, '#times');
  assert.match(times, /solved: 1\s+Easy\s+An earlier puzzle\s+Hints: 2\s+0:42/);
});

test('they open in a book that has since got a chapter in front, and are taken once', async () => {
  const page = await visit(book.url);
  await page.evaluate((all) => Object.assign(localStorage, all), firstForm);
  await page.goto(`${revised.url}#3`);
  assert.equal(await board(page), withOneMove);
  await write(page, 1, 0);
  await page.reload();
  assert.equal(await board(page), puzzle.givens);
});

// With a game in progress, a solve after a hint, and a fresh grid of each kind: solved and begun.
test('games stored by release 1.1 open whole', async () => {
  const endless = publish('[chapter Own]\nfile = own.txt\nramp = no\n[play]\nendless = yes\n', {
    'own.txt': `${puzzle.line}\n5x5:aabbbaaccaabcccbbbaabaaab:1..2.534...212313454...31\n`,
  });
  const page = await visitWithStored(stored('stored-2.json'), endless.url);
  assert.equal(await board(page), withOneMove);
  assert.deepEqual(await cell(page, 3).locator('.note').allInnerTexts(), ['2']);
  assert.match(await textOf(page, '.tally'), /^1:05\s+Hints: 1$/);
  assert.equal(await page.getByLabel('Show clashes').isChecked(), false);
  assert.equal(await page.getAttribute('#notes', 'aria-pressed'), 'true');
  await page.keyboard.press('Control+y');
  assert.deepEqual(await cell(page, 3).locator('.note').allInnerTexts(), ['2', '3']);
  for (let move = 0; move < 3; move++) await page.keyboard.press('Control+z');
  assert.equal(await board(page), puzzle.givens);

  await page.goto(`${endless.url}#/`);
  await page.locator('#continue a', { hasText: '6×6 · Medium' }).click();
  await shows(page, '#puzzle-level', 'Medium');
  assert.equal(await board(page), '132.....4...4....4..52.11..4...4..2.');
  await page.click('#show-times');
  const times = await textOf(page, '#times');
  assert.match(times, /solved: 2\s+Easy\s+Puzzle 5×5\s+0:50\s+Puzzle 2\s+Hints: 1\s+0:42/);
  await page.setViewportSize({ width: 200, height: 400 });
  await page.locator('#zoom[aria-pressed=true]').waitFor();
});

test('games and best times follow their puzzles to new numbers, and to no other', async () => {
  const page = await visit(`${book.url}#2`);
  await solve(page, book.puzzles[1]);
  await page.goto(address);
  await shows(page, '#puzzle-name', 'Puzzle 1');
  await write(page, 1, 1);

  await page.goto(`${revised.url}#1`);
  assert.equal(await board(page), revised.puzzles[0].givens);
  await page.goto(`${revised.url}#3`);
  await shows(page, '#puzzle-name', 'Puzzle 3');
  assert.equal(await board(page), withOneMove);
  await press(page, 'Best times');
  assert.match(await textOf(page, '#times'), /solved: 1\s+Easy\s+Puzzle 4\s/);

  await page.goto(publish('[book]\nseed = 2\n[easy]\ncount = 1\n').url);
  await press(page, 'Best times');
  assert.match(await textOf(page, '#solved-count'), /^Solve a puzzle/);
});

test("a newspaper's games and times outlast a change of range", async () => {
  const range = (from, to) =>
    publish(`[book]\nkind = newspaper\nseed = 1\n[calendar]\nfrom = ${from}\nto = ${to}\n`);
  const first = range('2021-01-04', '2021-01-05');
  const page = await visit(`${first.url}#2021-01-04`);
  await solve(page, first.puzzles[0]);
  await page.goto(first.url);
  await write(page, first.puzzles[1].open[0], 1);
  const played = await board(page);

  await page.goto(`${range('2021-01-05', '2021-01-08').url}#2021-01-05`);
  assert.equal(await board(page), played);
  await press(page, 'Best times');
  assert.match(await textOf(page, '#leaderboard'), /Monday 4 January 2021/);
});

test("two tabs follow each other, and closing one undoes nothing of the other's", async () => {
  const profile = await newProfile();
  const [one, two] = [await visit(address, profile), await visit(address, profile)];
  await setHidden(two, true);
  await write(one, 1, 1);
  await cell(two, 1).getByText('1').waitFor();
  await setHidden(one, true);
  await setHidden(two, false);
  await write(two, 3, 3);
  await one.goto('about:blank');
  await two.reload();
  assert.equal(await board(two), '2143' + puzzle.givens.slice(4));

  await two.goto(`${book.url}#3`);
  await shows(two, '#puzzle-name', 'Puzzle 3');
  await one.goto(`${book.url}#2`);
  await press(two, 'New puzzle');
  await shows(two, '#puzzle-name', 'Puzzle 2');
});

test('damaged records are passed over', async () => {
  const tally = { seconds: 1, hints: 0 };
  const damage = [
    '{"digits":"01',
    '[]',
    JSON.stringify({ ...tally, digits: '12', notes: {}, id: 2 }),
    JSON.stringify({ ...tally, digits: 'x'.repeat(25), notes: {} }),
    JSON.stringify({ ...tally, digits: '1'.repeat(25), notes: { 3: 7 } }),
    JSON.stringify({ seconds: -1, hints: 0, digits: '1'.repeat(25), notes: {}, id: '', level: '' }),
    JSON.stringify({ ...tally, digits: '1'.repeat(25), notes: {}, past: [7] }),
  ];
  const page = await visit(book.url);
  const fill = ([keys, text]) => keys.forEach((key) => localStorage.setItem(key, text));
  const names = Object.keys(firstForm).flatMap((key) => [key, key.replace(/1\/\w+/, '2')]);
  for (const text of damage) {
    await page.evaluate(fill, [names, text]);
    await page.reload();
    await page.goto(address);
    await page.locator('#play').waitFor();
    await page.locator('#show-times').dispatchEvent('click');
    assert.equal(await board(page), puzzle.givens, text);
    assert.match(await textOf(page, '#solved-count'), /^Solve a puzzle/, text);
    await page.goto(`${book.url}#/`);
    await page.locator('#menu').waitFor();
  }
});

const refusals = {
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  },
};

for (const [name, refuse] of Object.entries(refusals)) {
  test(`the page says when storage is ${name}, and remembers while it is open`, async () => {
    const profile = await newProfile();
    await profile.addInitScript(refuse);
    const page = await visit(address, profile);
    await solve(page, puzzle);
    assert.ok(await page.locator('#no-storage').isVisible());
    await page.getByRole('link', { name: 'Puzzles' }).click();
    await shows(page, '#levels', '1 of 1 solved');
  });
}
