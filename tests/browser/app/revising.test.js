// Editing: both ways, with mistakes, over reloads, and without losing a puzzle or a file.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { choose, control, drop, field, press, settle, specHas, specText, type } from './driving.js';
import { downloadAll, newFolder, open, pdfText, picture, shows, visit } from './support.js';

const SPEC = `# My notes
[book]
Title = Old   ; as on the contract
seed = 7

# for beginners
[easy]
count = 4

[chapter Last]
level = medium
count = 2
`;
const PICTURE = readFileSync('../../templates/app/pictures/pocket-front.png');

async function openSpec(text = SPEC, args = []) {
  const visited = await visit(args);
  await open(visited.page, { 'book.ini': text });
  return visited;
}

test('edits go both ways, keep comments, can be undone, and survive a reload', async () => {
  const { page } = await openSpec();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await settle(other);
  await page.bringToFront();
  await control(page, 'book.title').selectText();
  await control(page, 'book.title').pressSequentially('A new one', { delay: 60 });
  await settle(page);
  assert.equal(await specText(page), SPEC.replace('Old', 'A new one'));
  await page.getByRole('tab', { name: 'Text' }).click();
  await page.fill('#source', SPEC.replace('count = 2', 'count = 3'));
  await settle(page);
  await page.getByRole('tab', { name: 'Form' }).click();
  assert.equal(await control(page, 'chapter-2.count').inputValue(), '3');
  await drop(await field(page, 'book.logo'), { 'logo.png': PICTURE });
  await specHas(page, 'logo = logo.png');

  await page.reload();
  await settle(page);
  await shows(page, '#status.good, #status.warning', '7 puzzles');
  await press(page, 'Undo');
  await page.keyboard.press('Control+z');
  await settle(page);
  assert.equal(await control(page, 'book.title').inputValue(), 'A new one');
  await specHas(other, 'A new one');
  await press(page, 'Redo');
  await shows(page, '#status', '7 puzzles');
});

test('a work that 1.1.0 left in the browser opens with its files and its undo', async () => {
  const stored = JSON.parse(readFileSync('app/stored-1.1.json', 'utf8'));
  const { page } = await visit([], undefined, stored);
  await page.locator('#works li', { hasText: 'class.ini' }).getByRole('link').click();
  await settle(page);
  await shows(page, '#status.good', '4 puzzles');
  await specHas(page, 'title = Second');
  await press(page, 'Undo');
  await specHas(page, 'title = First');
});

test('a diagnostic stands beside its field, and the last good pages stay', async () => {
  const { page } = await openSpec();
  const good = await picture(page);
  await type(page, 'page.margin', 'wide');
  await page.fill('#search', 'outlines weight');
  assert.deepEqual(await page.locator('.field:visible > label').allInnerTexts(), ['Cage line']);
  await control(page, 'style.cage_line').fill('99pt');
  await page.fill('#search', '');
  await settle(page);
  await shows(page, '#status', '2 problems');
  await shows(page, '[id="page.margin-messages"]', '"wide" is not');
  assert.ok(await page.locator('[id="style.cage_line-messages"] .error').isVisible());
  assert.ok(good.equals(await picture(page)));
  await press(page, 'Show');
  assert.equal(await page.evaluate(() => document.activeElement.id), 'page.margin');
  await page.click('#download');
  await shows(page, '.notice', 'mend it');

  await type(page, 'style.cage_line', '');
  await type(page, 'page.margin', '');
  await type(page, 'chapter-2.per_page', '90');
  await shows(page, '[id="chapter-2.per_page-messages"]', /\w/);
  await type(page, 'chapter-2.per_page', '');
  await type(page, 'page.margin', '25mm');
  assert.equal(await page.locator('.message:visible').count(), 0);
  assert.ok(!good.equals(await picture(page)));
});

test('by keyboard, a puzzle is explained and replaced, and the others are kept', async () => {
  const { page } = await openSpec();
  const { rows: before } = await downloadAll(page, 'book');
  await page.locator('#stage').focus();
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await shows(page, '#puzzle-title', 'Puzzle 2');
  assert.deepEqual((await page.locator('#puzzle-facts dd').allInnerTexts()).slice(0, 2),
    ['Easy', before[1].effort]);
  await page.keyboard.press('ArrowDown');
  await shows(page, '#steps [aria-current=step]', /is \d\./);
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await shows(page, '#keep[aria-pressed=true]', 'Puzzles kept');

  await type(page, 'book.seed', '8');
  await type(page, 'chapter-2.count', '3');
  await press(page, 'Keep 1 new puzzle too');
  const { rows: after, output } = await downloadAll(page, 'book');
  const table = join(output, 'puzzles.tsv');
  assert.deepEqual(before.map((row, index) => row.puzzle === after[index].puzzle),
    [true, false, true, true, true, true]);

  await drop(await field(page, 'book.exclude'), { 'one.tsv': readFileSync(table) });
  await shows(page, '[id="book.exclude-messages"]', 'for a new volume');
  await press(page, 'Undo');

  await choose(page, 'chapter-2.level', 'Hard');
  await press(page, 'Replace chapter Last');
  await shows(page, '#status', '7 puzzles');
});

test('a spec without a seed gets one, so that the download is what was on screen', async () => {
  const { page } = await openSpec('[easy]\ncount = 2\n');
  assert.match(await specText(page), /\[book\]\nseed = \d+\n/);
  await downloadAll(page, 'book');
});

test('long work shows its progress, and can be cancelled', async () => {
  const { page } = await openSpec(SPEC.replace('medium', 'master'), ['--jobs', '1']);
  await control(page, 'chapter-2.count').fill('3000');
  await shows(page, '#status', /Making puzzles: \d\d+ of 3004/);
  await press(page, 'Cancel');
  await shows(page, '#status', 'Cancelled. These are the last good pages.');
  await type(page, 'chapter-2.count', '1');
  await shows(page, '#status', '5 puzzles');
});

test('Save writes the open spec back, and loses nothing that is on disk', async () => {
  const folder = newFolder(), read = (name) => readFileSync(join(folder, name), 'utf8');
  const spec = SPEC.replace('seed', 'introduction = words.txt\nseed');
  writeFileSync(join(folder, 'mine.ini'), spec);
  writeFileSync(join(folder, 'words.txt'), 'Hello.');
  const { page } = await visit([join(folder, 'mine.ini')]);
  await settle(page);
  await type(page, 'book.title', 'New');
  await drop(await field(page, 'book.logo'), { 'logo.png': PICTURE });
  await specHas(page, 'logo.png');
  await page.reload();
  await settle(page);
  assert.equal(read('mine.ini'), spec);
  await press(page, 'Save');
  assert.equal(read('mine.ini'), spec.replace('Old', 'New').replace('7\n', '7\nlogo = logo.png\n'));
  assert.ok(readFileSync(join(folder, 'logo.png')).equals(PICTURE));
  writeFileSync(join(folder, 'words.txt'), 'Not yet on screen.');
  const { output } = await downloadAll(page, 'mine');
  assert.match(pdfText(join(output, 'book.pdf')), /Hello/);

  await drop(await field(page, 'book.introduction'),
    { 'new.md': '![](art/sign.png)', 'sign.png': PICTURE });
  await specHas(page, 'new.md');
  await press(page, 'Keep these puzzles');
  await press(page, 'Save');
  assert.ok(readFileSync(join(folder, 'art/sign.png')).equals(PICTURE));
  const kept = read('mine-kept.tsv');
  await page.reload();
  await settle(page);
  await page.getByRole('button', { name: 'Puzzle 1', exact: true }).click();
  await press(page, 'Replace this puzzle');
  await press(page, 'Save');
  assert.equal(read('mine-kept-backup-1.tsv'), kept);
  await press(page, 'Undo');
  await press(page, 'Save');
  assert.equal(read('mine-kept.tsv'), kept);

  writeFileSync(join(folder, 'mine.ini'), '# edited elsewhere');
  await type(page, 'book.title', 'Newer');
  await press(page, 'Save');
  await shows(page, '.notice', 'mine-backup-1.ini');
  assert.equal(read('mine-backup-1.ini'), '# edited elsewhere');
  assert.match(read('mine.ini'), /Newer/);
});

test('a page that lost its worker, or its server, carries on', async () => {
  const { page, server } = await openSpec(SPEC, ['--public', '--visitors', '1']);
  await drop(await field(page, 'book.logo'), { 'logo.png': PICTURE });
  await specHas(page, 'logo.png');
  await fetch(`${server.url}call`, { method: 'POST', headers: { 'Suguru-Page': 'x' }, body: '{}' });
  await page.click('#next');
  await settle(page);
  assert.equal(await page.locator('.leaf.waiting:visible, .notice').count(), 0);

  await page.route('**/call', (route) => route.abort());
  await type(page, 'book.author', 'Somebody');
  await shows(page, '#status', 'does not answer');
  await page.unroute('**/call');
  await specHas(page, 'author = Somebody');

  await page.route('**/call', (route) => route.abort());
  await type(page, 'book.author', 'Nobody');
  await type(page, 'chapter-2.count', '3');
  await shows(page, '#status', 'safe in this browser');
  await page.reload();
  await page.unroute('**/call');
  await page.reload();
  await specHas(page, 'count = 3');
  assert.equal(await control(page, 'book.author').inputValue(), 'Nobody');
});
