// Builds pages with the program under test, and opens them from disk as a player would.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach } from 'node:test';
import { pathToFileURL } from 'node:url';

import { launch } from '../chromium.js';
import { Puzzle } from './puzzle.js';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** For a test that answers the browser's requests itself. */
export const SITE = 'https://paper.test/';
const DESKTOP = { viewport: { width: 960, height: 600 } };

const scratch = mkdtempSync(join(tmpdir(), 'suguru-browser-'));
const complaints = [];
/** Chromium, and a page in it, each from when a test first asks. */
let launching;
let usualPage;

// Every test also proves that its pages asked for nothing and raised no error.
afterEach(async () => {
  const usual = usualPage && (await usualPage).context();
  for (const profile of launching ? (await launching).contexts() : [])
    if (profile !== usual) await profile.close();
  assert.deepEqual(complaints.splice(0), []);
});

after(async () => {
  if (launching) await (await launching).close();
  rmSync(scratch, { recursive: true });
});

/** Builds a spec. Returns its page's address and path, and the puzzles of any table. */
export function publish(spec, files = {}) {
  const folder = mkdtempSync(join(scratch, 'run-'));
  for (const [name, text] of Object.entries({ ...files, 'spec.ini': spec }))
    writeFileSync(join(folder, name), text);
  const out = join(folder, 'out');
  const command = ['build', 'spec.ini', '-o', out, '--set', 'output.formats=html'];
  execFileSync(process.env.SUGURU, command, { cwd: folder, stdio: 'pipe' });

  const record = join(out, 'puzzles.tsv');
  const table = (existsSync(record) ? readFileSync(record, 'utf8') : '').trimEnd().split('\n');
  const [header, ...rows] = table.map((row) => row.split('\t'));
  const named = (row) => Object.fromEntries(header.map((name, column) => [name, row[column]]));
  const path = join(out, 'play.html');
  return {
    path,
    url: pathToFileURL(path).href,
    puzzles: rows.map(named).map((row) => new Puzzle(row)),
  };
}

/** A browser profile of its own, with nothing stored. */
export async function newProfile(options = DESKTOP) {
  launching = launching || launch();
  const browser = await launching;
  const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
  context.setDefaultTimeout(15000);
  context.on('weberror', (error) => complaints.push(error.error().stack));
  context.on('console', (line) => line.type() === 'error' && complaints.push(line.text()));
  context.on('request', (request) => {
    const isOurs = ['file:', SITE].some((start) => request.url().startsWith(start));
    if (!request.isNavigationRequest() || !isOurs)
      complaints.push(`request for ${request.url()}`);
  });
  return context;
}

/** Profiles are slow to make, so tests that need none of their own share a page, wiped clean. */
async function wipedPage() {
  usualPage = usualPage || newProfile().then((profile) => profile.newPage());
  const page = await usualPage;
  const blank = join(scratch, 'blank.html');
  writeFileSync(blank, '');
  await page.goto(pathToFileURL(blank).href);
  await page.evaluate(() => localStorage.clear());
  return page;
}

export async function visit(url, profile) {
  const page = await (profile ? profile.newPage() : wipedPage());
  await page.goto(url);
  return page;
}

/** The cell with this number, in reading order. */
export function cell(page, index) {
  return page.locator('[role=gridcell]').nth(index);
}

export function press(page, name) {
  return page.getByRole('button', { name, exact: true }).click();
}

export function textOf(page, selector) {
  return page.locator(selector).innerText();
}

/** Waits for the text, since a change of address or of storage takes effect a moment later. */
export function shows(page, selector, text) {
  return page.locator(selector, { hasText: text }).waitFor();
}

/** The large digits on the board, written as a puzzle's givens are. */
export function board(page) {
  return page.$$eval('[role=gridcell]', (cells) =>
    cells.map((one) => (!one.childElementCount && one.textContent) || '.').join(''),
  );
}

export async function write(page, index, digit) {
  await cell(page, index).focus();
  await page.keyboard.press(String(digit));
}

/** In one call, for speed. playing.test.js solves with real taps and keys. */
export async function solve(page, { solution }) {
  await page.locator('#play').waitFor();
  await page.$$eval('[role=gridcell]', (cells, digits) => cells.forEach((one, at) => {
    one.focus();
    one.click();
    document.dispatchEvent(new KeyboardEvent('keydown', { key: digits[at] }));
  }), solution);
}

/** A headless page is never hidden, so this tells it that it is. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

/** Stops the profile's clock at a moment; from then on only the test moves it. */
export async function stopClock(profile, moment) {
  const time = new Date(moment);
  await profile.clock.install({ time: time - 60000 });
  await profile.clock.pauseAt(time);
}

/**
 * A book that opens with a puzzle whose cells the tests know, and goes on with two easy ones.
 *
 *     cages        givens       cell numbers
 *     a b b c c    2 . 4 . .     0  1  2  3  4
 *     a b b b c    . . . . 1     5  6  7  8  9
 *     a a d d c    . 5 . . .    10 11 12 13 14
 *     e a d d c    . . . 4 .    15 16 17 18 19
 *     e e e e f    4 . 5 . .    20 21 22 23 24
 */
export function publishSample(bookKeys = '', sections = '', front = '') {
  return publish(
    `[book]\nseed = 1\n${bookKeys}\n${front}[chapter Own]\nfile = own.txt\n` +
      `[easy]\ncount = 2\n${sections}`,
    { 'own.txt': '5x5:abbaaabbbaaaccabaccabbbbc:2.4......1.5......4.4.5..\n' },
  );
}
