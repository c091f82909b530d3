import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { PHONE, board, newProfile, press, publish, publishSample } from './support.js';
import { shows, solve, stopClock, textOf, visit } from './support.js';

const book = publishSample();
const paper = publish(
  '[book]\nkind = newspaper\nseed = 1\n[calendar]\nfrom = 2027-01-04\nto = 2027-01-09\n' +
    'skip = 2027-01-07\n',
);

/** In a zone whose date is not the date in Greenwich for half of the day. */
async function readPaper(localTime, hash = '') {
  const profile = await newProfile({ timezoneId: 'Pacific/Auckland' });
  await stopClock(profile, `${localTime}+13:00`);
  return visit(paper.url + hash, profile);
}

test('New puzzle goes through the unsolved puzzles of the chosen level', async () => {
  const page = await visit(book.url);
  await page.locator('#levels label', { hasText: 'Easy' }).click();
  for (const puzzle of book.puzzles.slice(1)) {
    await press(page, 'New puzzle');
    await shows(page, '#puzzle-name', `Puzzle ${puzzle.id}`);
    await solve(page, puzzle);
  }
  await press(page, 'New puzzle');
  await shows(page, '#menu-notice', 'You have solved every puzzle of this level.');
  assert.match(await textOf(page, '#levels'), /Easy\s+2 of 2 solved\s+Hard\s+0 of 1 solved/);
});

test('a puzzle opens by its number, typed or in the address', async () => {
  const page = await visit(`${book.url}#3`);
  assert.equal(await board(page), book.puzzles[2].givens);
  for (const wrong of ['99', '%E0%A4', '<b>x']) {
    await page.goto(`${book.url}#${wrong}`);
    await shows(page, '#menu-notice', `There is no puzzle ${wrong} here.`);
  }
  await page.getByLabel('Puzzle number').fill(' 02');
  await press(page, 'Open');
  await shows(page, '#puzzle-name', 'Puzzle 2');
  assert.equal(await board(page), book.puzzles[1].givens);
});

test("a newspaper opens on the reader's today, and offers nothing later", async () => {
  const page = await readPaper('2027-01-06T00:30');
  assert.equal(await textOf(page, '#puzzle-name'), 'Wednesday 6 January 2027');
  assert.equal(await board(page), paper.puzzles[2].givens);
  await page.goto(`${paper.url}#2027-01-08`);
  await shows(page, '#menu-notice', 'The puzzle of Friday 8 January 2027 is not out yet.');
  const offered = await page.$$eval('#tiles a', (links) => links.map((link) => link.hash));
  assert.deepEqual(offered, ['#2027-01-06', '#2027-01-05', '#2027-01-04']);
  await page.getByLabel('Date').fill('2027-01-04');
  await press(page, 'Open');
  await shows(page, '#puzzle-name', 'Monday 4 January 2027');
});

test('with no puzzle today, a newspaper opens on its latest, or says when it starts', async () => {
  const page = await readPaper('2027-01-03T23:30', '#2027-01-04');
  assert.match(await textOf(page, '#menu-notice'), /comes out on Monday 4 January 2027/);
  assert.ok(await page.locator('#chooser').isHidden());
  for (const [today, latest] of Object.entries({ '2027-01-07': 6, '2030-05-01': 9 })) {
    await page.clock.setSystemTime(`${today}T12:00+13:00`);
    await page.goto(paper.url);
    await shows(page, '#puzzle-name', ` ${latest} January 2027`);
  }
});

test("a date's puzzles come out together, and a prize has no hints until its day", async () => {
  const { url } = publish(
    '[book]\nkind = newspaper\nseed = 1\n[calendar]\nfrom = 2027-01-04\nto = 2027-01-11\n' +
      'first_issue = 2027-01-04\n[monday]\nlevel = easy\ncount = 2\nprize = 4\n' +
      '[prize]\npuzzles = last\n',
  );
  const profile = await newProfile({ timezoneId: 'UTC' });
  await stopClock(profile, '2027-01-04T12:00Z');
  const page = await visit(url, profile);
  assert.equal(await textOf(page, '#puzzle-name'), 'Monday 4 January 2027');
  assert.ok(await page.locator('#hint').isVisible());
  await page.goto(`${url}#2027-01-04-2`);
  await shows(page, '#puzzle-name', 'Monday 4 January 2027 (2)');
  assert.ok(await page.locator('#hint').isHidden());
  await page.clock.setSystemTime('2027-01-11T12:00Z');
  await page.reload();
  assert.ok(await page.locator('#hint').isVisible());
});

test('a dated book opens on today, and offers its later dates too', async () => {
  const { url, puzzles } = publish('[book]\nseed = 1\n[calendar]\nfrom = 2028-02-28\ndays = 3\n');
  const profile = await newProfile({ timezoneId: 'UTC' });
  await stopClock(profile, '2028-02-29T12:00Z');
  const page = await visit(url, profile);
  assert.equal(await textOf(page, '#puzzle-name'), 'Tuesday 29 February 2028');
  for (const hash of ['#2028-03-01', '#1']) {
    await page.goto(url + hash);
    await shows(page, '#puzzle-name', hash === '#1' ? '28 February' : '1 March');
  }
  assert.equal(await board(page), puzzles[0].givens);
});

test('a worksheet opens by its code, and gives away neither names nor hidden levels', async () => {
  const { url, path, puzzles } = publish(
    '[book]\nkind = worksheet\nseed = 1\n[class]\nroster = names.csv\nlevel_labels = no\n' +
      '[medium]\ncount = 2\n',
    { 'names.csv': 'Amara\nBram\n' },
  );
  assert.doesNotMatch(readFileSync(path, 'utf8'), /Amara|Bram|medium/i);
  const page = await visit(`${url}#${puzzles[3].id.toLowerCase()}`);
  assert.equal(await board(page), puzzles[3].givens);
  await press(page, 'Next puzzle');
  await shows(page, '#puzzle-name', 'Puzzle 1');
  assert.equal(await board(page), puzzles[2].givens);
});

test("users' text stays text", async () => {
  const markup = '</script><script>document.body.remove()</script> &amp; {data} <!';
  const typed = `Tom's "best" ${markup}`, title = `Tom’s “best” ${markup}`;
  const page = await visit(publishSample(`title = ${typed}\nauthor = <img src=x>`).url);
  assert.equal(await page.title(), title);
  assert.equal(await textOf(page, '.masthead'), `${title}\n\n<img src=x>`);
  assert.equal(await page.locator('script').count(), 3);
  await press(page, 'New puzzle');
  await shows(page, '#puzzle-name', 'Puzzle 2');
});

test('each language has its rules, and controls that fit a phone', async () => {
  const page = await (await newProfile(PHONE)).newPage();
  const rules = new Set();
  for (const code of ['en', 'nl', 'fr', 'de', 'es']) {
    await page.goto(`${publishSample(`language = ${code}`).url}#1`);
    assert.equal(await page.locator('html').getAttribute('lang'), code);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, code);
    await page.locator('#show-help').tap();
    rules.add(await textOf(page, '#help ul:first-of-type'));
  }
  assert.equal(rules.size, 5);
});

test('the page follows the light or dark setting', async () => {
  const page = await visit(`${book.url}#1`, await newProfile());
  const red = (property) =>
    page.evaluate((name) => Number(getComputedStyle(document.body)[name].match(/\d+/)), property);
  assert.ok((await red('backgroundColor')) > (await red('color')));
  await page.emulateMedia({ colorScheme: 'dark' });
  assert.ok((await red('backgroundColor')) < (await red('color')));
});

test('1,000 expert and master 9x9 puzzles fit in 600 KB, hints and all', async (t) => {
  const { url, path, puzzles } = publish(
    '[book]\nseed = 1\n[expert]\ncount = 900\nramp = no\n' +
      '[master]\ncount = 100\nsize = 9x9\nramp = no\n',
  );
  const bytes = readFileSync(path).length;
  assert.ok(bytes < 600000);
  const page = await visit(url);
  const ready = await page.evaluate(
    () => performance.getEntriesByType('navigation')[0].domComplete,
  );
  t.diagnostic(`${bytes} bytes, ready after ${Math.round(ready)} ms`);
  await press(page, 'Show more');
  assert.equal(await page.locator('#tiles a').count(), 120);
  await page.goto(`${url}#1000`);
  await press(page, 'Hint');
  assert.equal(await board(page), puzzles[999].givens);
  await shows(page, '#hint-steps', /[A-I]\d/);
});
