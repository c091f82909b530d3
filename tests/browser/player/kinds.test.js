import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

import { board, newProfile, press, publish, shows, solve, stopClock } from './support.js';
import { SITE, textOf, visit, write } from './support.js';

const PAPER =
  '[book]\nkind = newspaper\nseed = 1\n[calendar]\nfrom = 2027-01-04\nto = 2027-01-12\n' +
  'first_issue = 2027-01-04\n[monday]\nlevel = easy\nsize = 4x4\n' +
  '[tuesday]\nlevel = easy\nsize = 5x5\nprize = 3\n[wednesday]\nlevel = easy\nsize = 4x4\n';
const paper = publish(PAPER);

async function readAt(time, url) {
  const profile = await newProfile({ timezoneId: 'UTC' });
  await stopClock(profile, `${time}Z`);
  return visit(url, profile);
}

function offered(page) {
  return page.$$eval('#tiles a', (links) => links.map((link) => link.hash.slice(1)));
}

test('an open page notices midnight, and keeps the game in progress', async () => {
  const page = await readAt('2027-01-04T23:59', paper.url);
  await page.clock.fastForward('02:00');
  await shows(page, '#puzzle-name', '5 January');
  const { open } = paper.puzzles[1];
  await write(page, open[0], 1);
  const played = await board(page);
  assert.deepEqual(await page.locator('.letter').allInnerTexts(), ['A', 'B', 'C']);

  await page.clock.fastForward('24:00:00');
  assert.equal(await board(page), played);
  assert.ok(page.url().endsWith('#2027-01-05'));
  await page.getByRole('link', { name: 'Today’s puzzle is out' }).click();
  await shows(page, '#puzzle-name', '6 January');
  await page.locator('#back').click();
  await shows(page, '#continue', '5 January');
  await page.clock.fastForward(5 * 24 * 3600 * 1000);
  assert.equal((await offered(page))[0], '2027-01-11');
});

test('a solution shows from the day that it is printed, and is not a solve', async () => {
  const page = await readAt('2027-01-06T12:00', `${paper.url}#2027-01-04`);
  const [monday] = paper.puzzles;
  await write(page, monday.open[0], 1);
  const played = await board(page);
  await page.dblclick('#solution');
  await shows(page, '#message', 'Press Solution again');
  await page.clock.runFor(1000);
  assert.equal(await board(page), played, 'the first press only warns, even a double one');
  await press(page, 'Solution');
  await shows(page, '#message', 'This is the solution');
  await page.keyboard.press('Backspace');
  assert.equal(await board(page), monday.solution);
  await page.reload();
  assert.equal(await board(page), played);
  await solve(page, monday);
  await shows(page, '#message', 'does not count');
  await page.locator('#back').click();
  await shows(page, '#tiles', 'Solution seen');
  assert.match(await textOf(page, '#levels'), /0 of 3 solved/);

  const cases = [
    [paper, '2027-01-10', '2027-01-06', false], // no issue since
    [paper, '2027-01-11', '2027-01-06', true],
    [paper, '2027-01-11', '2027-01-05', false], // a prize
    [paper, '2027-01-12', '2027-01-05', true],
    [publish(`${PAPER}[panel]\nsolution_page = 9\n`), '2027-01-06', '2027-01-06', true],
    [publish(`${PAPER}[play]\nhints = no\n`), '2027-01-12', '2027-01-06', false],
  ];
  for (const [{ url, path, puzzles }, today, date, isOffered] of cases) {
    await page.clock.setSystemTime(`${today}T12:00Z`);
    await page.goto(`${url}?${today}${date}#${date}`);
    assert.equal(await page.isVisible('#solution'), isOffered, `${date} on ${today}`);
    const text = readFileSync(path, 'utf8');
    assert.ok(!puzzles.some(({ solution }) => text.includes(solution)));
  }
});

test('an editor previews later days from disk, which a reader of the site cannot', async () => {
  const page = await readAt('2027-01-04T12:00', `${paper.url}?preview`);
  assert.equal((await offered(page)).length, paper.puzzles.length);
  await page.locator('#tiles a', { hasText: ' 5 January' }).click();
  await shows(page, '#puzzle-level', 'Prize puzzle');
  assert.ok((await page.isVisible('#preview')) && (await page.isHidden('#hint')));

  await page.route('**/*', (route) => route.fulfill({ path: paper.path }));
  await page.goto(`${SITE}play.html?preview#/`);
  assert.deepEqual(await offered(page), ['2027-01-04']);
});

test('the page plays in the frame that the manual shows, and leaves its host alone', async () => {
  const manual = readFileSync(new URL('../../../docs/play.md', import.meta.url), 'utf8');
  const [frame] = manual.match(/<iframe[^]*<\/iframe>/);
  const host = `<p style="height: 200vh">News</p>${frame}`;
  writeFileSync(join(dirname(paper.path), 'host.html'), host);
  const page = await readAt('2027-01-04T12:00', paper.url.replace('play.html', 'host.html'));
  const [, embedded] = page.frames();
  assert.equal(await board(embedded), paper.puzzles[0].givens);
  const state = () => [scrollY, document.activeElement.tagName];
  assert.deepEqual(await page.evaluate(state), [0, 'BODY']);
  await embedded.locator('.cell:not(.given)').first().click();
  await embedded.locator('#pad button').first().click();
  assert.equal((await board(embedded))[paper.puzzles[0].open[0]], '1');
});

test("a code opens its sheet, numbered as on paper, and Next stays on that week's", async () => {
  const { url, puzzles } = publish(
    '[book]\nkind = worksheet\nseed = 1\n[class]\npupils = 2\nsheet_per_chapter = yes\n' +
      'half_sheets = yes\n[chapter Week 1]\nfile = own.txt\n' +
      '[chapter Week 2]\nlevel = easy\nsize = 4x4\ncount = 2\n',
    { 'own.txt': '5x5:abbaaabbbaaaccabaccabbbbc:2.4......1.5......4.4.5..\n' },
  );
  const [shared, , , second, third] = puzzles;
  const [code] = second.id.split('-');
  const page = await visit(url);
  await page.getByLabel('Code on your sheet').fill(code.toLowerCase());
  await press(page, 'Open');
  await shows(page, '#list-title', `Sheet ${code}`);
  assert.match(await textOf(page, '#tiles'), /^Week 1\s+1\s+Week 2\s+2\s+3$/);

  await page.goto(`${url}#${third.id}`);
  for (const puzzle of [third, second]) {
    await shows(page, '#puzzle-name', `Puzzle ${puzzle.id.slice(-1)}`);
    assert.equal(await textOf(page, '#puzzle-level'), `${code} · Week 2 · Easy`);
    await solve(page, puzzle);
    await press(page, 'Next puzzle');
  }
  await shows(page, '#menu-notice', 'every puzzle on this sheet');
  assert.deepEqual(await offered(page), [`${code}-1`, second.id, third.id]);

  // As a sheet's QR code names a puzzle that all have, and as release 1.0 did.
  for (const id of [`${code}-1`, shared.id]) {
    await page.goto(`${url}#${id}`);
    await shows(page, '#puzzle-level', `${id.split('-')[0]} · Week 1`);
    assert.equal(await board(page), shared.givens);
  }
  await page.goto(`${url}#${code}7`);
  await shows(page, '#menu-notice', `There is no puzzle ${code}7 here.`);
});

test('dice stand for the digits, on the board and on the pad', async () => {
  const { url, puzzles } = publish(
    '[book]\nseed = 1\n[style]\ndigits = dice\n[easy]\nsize = 5x5\ncount = 1\n',
  );
  const page = await visit(`${url}#1`);
  const pips = (paths) => paths.map((path) => path.getAttribute('d').match(/Z/g).length);
  const givens = puzzles[0].givens.match(/\d/g).map(Number);
  assert.deepEqual(await page.$$eval('.given path + path', pips), givens.map((n) => n + 1));
  assert.deepEqual((await page.$$eval('#pad path + path', pips)).slice(0, 3), [1, 2, 3]);
});
