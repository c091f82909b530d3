import assert from 'node:assert/strict';
import { test } from 'node:test';

import { firefox } from 'playwright-core';

import { board, cell, publishSample, shows, textOf } from './support.js';

test('a whole game is played in Firefox', async (t) => {
  const { url, puzzles } = publishSample();
  const [puzzle] = puzzles;
  // This channel speaks WebDriver BiDi, and so drives a Firefox that Playwright has not patched.
  const browser = await firefox.launch({
    channel: 'moz-firefox',
    executablePath: process.env.FIREFOX,
  });
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 844, height: 390 } });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.stack));

  await page.goto(url);
  await page.locator('#levels label', { hasText: 'Hard' }).click();
  await page.click('#new-puzzle');
  await shows(page, '#puzzle-name', 'Puzzle 1');
  assert.ok((await cell(page, 0).boundingBox()).width >= 70);
  await cell(page, 1).click();
  await page.click('#pad button[value="3"]');
  await page.reload();
  await page.keyboard.press('Control+z');
  assert.equal(await board(page), puzzle.givens);

  await page.click('#hint');
  await page.locator('.cell.target').waitFor();
  await cell(page, 0).focus();
  for (let row = 0; row < 5; row++) {
    for (let step = 0; step < 5; step++) {
      const index = row * 5 + (row % 2 ? 4 - step : step);
      if (puzzle.open.includes(index)) await page.keyboard.press(puzzle.solution[index]);
      await page.keyboard.press(step === 4 ? 'ArrowDown' : row % 2 ? 'ArrowLeft' : 'ArrowRight');
    }
  }
  assert.match(await textOf(page, '#message'), /^Solved!\s+Your time: .* Hints: 1$/);
  await page.click('#show-times');
  assert.match(await textOf(page, '#leaderboard'), /Hard\s+Puzzle 1\s+Hints: 1/);
  assert.deepEqual(errors, []);
});
