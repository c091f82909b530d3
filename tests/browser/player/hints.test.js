// That hints are true is shown in tests/engine/play. Here they reach the screen.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

import { PHONE, board, cell, newProfile, press, publish, publishSample } from './support.js';
import { shows, textOf, visit, write } from './support.js';

const WING =
  '8x8:abbbaabbaabaacccacbabccacccdbbbaacbddbaaaabbddabcaabbabbccccaaaa:' +
  '......12..3.12.....2..1.....124...25..15.51.1242........5......2';
const WHAT_IF =
  '8x8:aaaabbaaacccbbcabaccbdccbaadddccbaadabbbbbccabbcaccbaaccacbbbacc:' +
  '45.32..2.3......................2..........2....1..45..32.231...';
const BEYOND =
  '8x8:aaaabbbbabccaacbbbbccacaabddcacaadddbccaaabbbdaacabddddbccccbbbb:' +
  '.24............1.2....................5.5............1.43.......';
const OWN = { 'own.txt': [WING, WHAT_IF, BEYOND].join('\n') };
const SPEC = '[chapter Own]\nfile = own.txt\nramp = no\n';
const sample = publishSample();
const own = publish(SPEC, OWN);

async function openHint(page) {
  await page.keyboard.press('h');
  await page.locator('#hint-panel').waitFor();
}

/** "D2 4 5" for each cell that has such small digits. */
function marks(page, kind) {
  const read = (cells, selector) =>
    cells
      .filter((one) => one.querySelector(selector))
      .map((one) => [one.ariaLabel.split(',')[0], ...one.querySelectorAll(selector)])
      .map((parts) => parts.map((part) => part.textContent || part).join(' '));
  return page.$$eval('.cell', read, kind);
}

test('a hint points out a wrong entry first, then lights a step, then fills its cell', async () => {
  const [puzzle] = sample.puzzles;
  const page = await visit(`${sample.url}#1`);
  await write(page, 1, 5);
  await press(page, 'Hint');
  await shows(page, '#hint-panel', 'The 5 in B1 is not right.');
  assert.equal(await cell(page, 1).getAttribute('aria-invalid'), 'true');
  await press(page, 'Clear B1');
  assert.equal(await board(page), puzzle.givens);

  await openHint(page);
  assert.match(await page.getAttribute('.target', 'aria-label'), /^E5, empty, part of the hint/);
  await page.dispatchEvent('body', 'keydown', { key: 'h', repeat: true });
  await page.keyboard.press('Escape');
  assert.equal(await page.locator('.target, #hint-panel:visible').count(), 0);
  await openHint(page);
  assert.equal(await board(page), puzzle.givens);
  await page.keyboard.press('h');
  assert.equal(await board(page), puzzle.givens.replace(/\.$/, '1'));
  assert.equal(await textOf(page, '#hint-count'), 'Hints: 2', 'the same hint counts once');
});

test("an XY-wing shows each cell's own digits and their blockers, over any notes", async () => {
  const page = await visit(`${own.url}#1`);
  await page.keyboard.press('n');
  await write(page, 20, 1);
  await openHint(page);
  const told = (await textOf(page, '#hint-steps [aria-current=true]')).replace(/\s+/g, ' ');
  assert.match(told, /^XY-wing E3 is 3 or 5\. If it is 3, then D4 is 4\./);
  const walk = execFileSync(process.env.SUGURU, ['solve', '--steps'], { input: WING });
  assert.ok(walk.includes(told.replace(' ', ': ')), "the solver's own sentences");
  assert.deepEqual(await marks(page, '.note'), ['D2 4 5', 'C3 4', 'E3 3 5', 'D4 3 4']);
  assert.deepEqual(await marks(page, '.supposed'), ['D2 4', 'D4 4']);
  assert.deepEqual(await marks(page, '.struck'), ['C3 4']);
  const ringed = await page.$$eval('.blocks', (all) => all.map((one) => one.ariaLabel.slice(0, 2)));
  assert.deepEqual(ringed, ['C2', 'E2', 'D3', 'G4', 'D5', 'E6']);
  await press(page, 'Close');
  assert.deepEqual(await marks(page, '.note'), ['E3 1']);
});

test('hints alone fill a grid, with a cell for free where no technique helps', async () => {
  const puzzle = own.puzzles[2];
  const page = await visit(`${own.url}#3`);
  await openHint(page);
  const told = await page.evaluate(async (count) => {
    const texts = [];
    for (let left = count; left > 0; left--) {
      texts.push(document.getElementById('hint-steps').textContent);
      for (const id of ['hint-take', 'hint']) await document.getElementById(id).click();
    }
    return texts;
  }, puzzle.open.length);
  assert.equal(await board(page), puzzle.solution);
  await shows(page, '#message', `Hints: ${puzzle.open.length}`);
  assert.ok(told.some((text) => text.includes('for free')));
  assert.doesNotMatch(told.join(), /[{}]|undefined/);
  await press(page, 'How to play');
  assert.doesNotMatch(await textOf(page, '#help'), /never need to guess/);
});

test('on any screen a hint leaves the board as it is, and shows its conclusion', async () => {
  const { url } = publish(`[book]\nlanguage = de\n${SPEC}`, OWN);
  const page = await visit(`${url}#2`, await newProfile(PHONE));
  const isInView = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const corners = [[left + 6, top + 6], [right - 6, bottom - 6]];
    return corners.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
  };
  for (const [width, height] of [[320, 480], [568, 320], [390, 844], [1280, 720]]) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    const before = await page.locator('#grid').boundingBox();
    await openHint(page);
    assert.deepEqual(await page.locator('#grid').boundingBox(), before);
    for (const part of ['[aria-current=true] p:last-child', '#hint-take', '#hint-close', '#grid'])
      assert.ok(await page.$eval(part, isInView), `${part} at ${width}x${height}`);
    await page.keyboard.press('Escape');
  }
  await page.setViewportSize(PHONE.viewport);
  await page.tap('#hint');
  await page.tap('#hint-on');
  assert.equal(await page.locator('.target.selected .gone').count(), 1);
  await page.dblclick('#hint-take');
  assert.equal((await board(page))[44], '1');
  assert.match(page.url(), /#2$/, 'the second tap presses nothing');
});

test('with hints off there is no button and no key', async () => {
  const { url, puzzles } = publishSample('', '[play]\nhints = no\n');
  const page = await visit(`${url}#1`);
  assert.ok(await page.locator('#hint').isHidden());
  await page.keyboard.press('h');
  await page.keyboard.press('h');
  assert.equal(await board(page), puzzles[0].givens);
});

test('a browser without WebAssembly says why there is no hint, and counts none', async () => {
  const page = await visit(`${sample.url}#1`);
  await page.evaluate(() => delete window.WebAssembly);
  await press(page, 'Hint');
  await shows(page, '#message', 'WebAssembly');
  assert.equal(await textOf(page, '#hint-count'), '');
});
