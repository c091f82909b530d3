import assert from 'node:assert/strict';
import { test } from 'node:test';

import { PHONE, cell, newProfile, publish, shows, visit, write } from './support.js';

const { url, puzzles } = publish(
  '[book]\nseed = 1\nlanguage = de\n' +
    ['5x5', '9x9', '15x10']
      .map((size) => `[chapter ${size}]\nlevel = easy\ncount = 1\nsize = ${size}\n`)
      .join(''),
);

const nextFrame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));

/** The controls that leave the window, or whose words do not fit them or break. */
function misfits() {
  const breaks = (text) =>
    [...text.data.matchAll(/\S+/g)].some(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return new Set([...range.getClientRects()].map(({ y }) => Math.round(y))).size > 1;
    });
  return [...document.querySelectorAll('#play :is(button, label, h1, #stage)')]
    .filter((part) => {
      const { left, right, bottom } = part.getBoundingClientRect();
      const texts = [...part.childNodes].filter((node) => node instanceof Text);
      const spills = part.scrollWidth > part.clientWidth;
      return left < 0 || right > innerWidth || bottom > innerHeight || spills || texts.some(breaks);
    })
    .map((part) => part.id || part.textContent);
}

test('the board takes the screen that it is given, and German words stay whole', async () => {
  const leastCells = [
    [320, 568, [56, 32, 19]],
    [390, 844, [70, 40, 24]],
    [568, 320, [56, 31, 19]],
    [844, 390, [70, 39, 34]],
    [690, 704, [85, 47, 42]],
    [820, 1180, [150, 83, 50]],
    [1920, 1080, [190, 108, 90]],
  ];
  const page = await visit(url, await newProfile(PHONE));
  for (const [index, { id }] of puzzles.entries()) {
    await page.goto(`${url}#${id}`);
    await shows(page, '#puzzle-name', id);
    for (const [width, height, least] of leastCells) {
      await page.setViewportSize({ width, height });
      await page.evaluate(nextFrame);
      const where = `puzzle ${id} on ${width}x${height}`;
      const side = (await cell(page, 0).boundingBox()).width;
      assert.ok(side >= least[index], `${where} has cells of ${side}`);
      assert.deepEqual(await page.evaluate(misfits), [], where);
    }
  }
});

test('the zoom is remembered, and keeps the selected or changed cell in view', async () => {
  const page = await visit(`${url}#3`, await newProfile(PHONE));
  const { open } = puzzles[2];
  const [first, last] = [open[0], open[open.length - 1]];
  const isInView = (index) =>
    cell(page, index).evaluate((one) => {
      const { x, y, right, bottom } = one.getBoundingClientRect();
      const corners = [[x + 1, y + 1], [right - 1, bottom - 1]];
      return corners.every((corner) => one.contains(document.elementFromPoint(...corner)));
    });
  await write(page, first, 1);
  await page.keyboard.press('n');
  await write(page, last, 1);
  const noteSize = () => page.$eval('.note', (note) => parseFloat(getComputedStyle(note).fontSize));
  assert.ok((await noteSize()) >= 9);
  await page.locator('#zoom').tap();
  assert.deepEqual([await isInView(first), await isInView(last)], [false, true]);

  await page.reload();
  assert.ok((await noteSize()) >= 15);
  for (const changed of [last, first]) {
    await page.locator('#undo').tap();
    assert.ok(await isInView(changed));
  }
});
