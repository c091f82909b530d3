// A book, a month of panels and a class set, each made by clicking and judged by its files.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import {
  TABLET, choose, control, drop, field, press, settle, specHas, specText, start, type,
} from './driving.js';
import { download, downloadAll, open, pdfText, picture, run, shows, visit } from './support.js';

const PICTURE = readFileSync('../../templates/app/pictures/pocket-front.png');

function font(pattern) {
  return readFileSync(run('fc-match', '-f', '%{file}', pattern));
}

test('every design gives a finished job with one click, and its file with a second', async () => {
  const { page } = await visit();
  await page.locator('.design').first().waitFor();
  const designs = await page.locator('.design b').allInnerTexts();
  assert.equal(designs.length, run('suguru', 'template').trimEnd().split('\n').length);
  await page.waitForFunction(() =>
    Array.from(document.querySelectorAll('.design img')).every((image) => image.naturalWidth));
  for (const design of designs) {
    await start(page, design);
    assert.equal(await page.locator('#status').getAttribute('class'), 'good', design);
    const shown = page.locator(design === 'Game' ? '#game iframe' : '.leaf button');
    assert.ok(await shown.count(), `${design} opens on no puzzle`);
    const file = await download(page);
    if (design === 'Game') assert.match(readFileSync(file, 'utf8'), /"endless":/);
    else if (file.endsWith('.zip')) assert.match(run('unzip', '-l', file), /\.pdf/);
    else assert.match(pdfText(file), /Suguru/);
    await page.goBack();
  }
  await shows(page, `#works li:nth-child(${designs.length})`, 'my-booklet.ini');
});

test('a game is played in the app, and its form has nothing of print', async () => {
  const { page } = await visit();
  await start(page, 'Game');
  assert.deepEqual(await page.locator('#groups h2:visible').allInnerTexts(),
    ['Game', 'Levels', 'Style', 'Play']);
  await press(page.getByRole('region', { name: 'Hard' }), 'Remove');
  await press(page, 'Add a level');
  assert.equal(await page.locator('.card h3').last().innerText(), 'Hard');
  assert.equal(await page.locator('.adders :visible').count(), 0);
  await type(page, 'chapter-1.size', '4x6');
  await page.waitForFunction(() => document.querySelectorAll('#game iframe').length === 1);
  const game = page.frameLocator('#game iframe');
  await game.locator('#new-puzzle').click();
  await game.locator('#puzzle-name', { hasText: '4×6' }).waitFor();
  await game.locator('#back').click();
  await game.locator('#menu').waitFor();

  await (await field(page, 'book.template')).getByText('Booklet', { exact: true }).click();
  await page.locator('.leaf img').first().waitFor();
  await control(page, 'chapter-1.count').waitFor();
});

test('a book with its own chapters, cover, picture and font', async () => {
  const { page } = await visit(['--public']);
  await start(page, 'Booklet');
  await type(page, 'book.title', 'Tea ; “Toast” <b>');
  await page.getByRole('region', { name: 'Expert' }).getByLabel('Remove').dblclick();
  await choose(page, 'chapter-4.level', 'Expert');
  await press(page.getByRole('region', { name: 'Hard' }), 'Move up');
  await press(page, 'Add a chapter');
  await choose(page, 'chapter-5.level', 'Easy');
  await type(page, 'chapter-5.title', 'Encore');
  await type(page, 'chapter-5.count', '3');
  await (await field(page, 'chapter-5.shape')).getByText('Heart', { exact: true }).click();
  await page.getByRole('switch', { name: 'Cover' }).check();
  await page.locator('.field', { has: control(page, 'cover.colour') })
    .locator('[type=color]').fill('#aa2200');
  await drop(await field(page, 'cover.image'), { 'my, front.png': PICTURE });
  await specHas(page, 'image = my- front.png');
  await drop(await field(page, 'style.font'), { 'Own-Regular.ttf': font('Andika') });
  await shows(page, '[id="style.font-messages"]', 'has no bold');
  await drop(await field(page, 'style.font'), { 'Own-Bold.ttf': font('Andika:bold') });
  await page.locator('[id="style.font-messages"] .message').waitFor({ state: 'detached' });
  await specHas(page, 'font = Own-Regular.ttf');
  assert.match(await specText(page), /^colour = #aa2200$/m);
  assert.match(await page.locator('[id="cover.image-messages"]').innerText(), /dpi/);

  const book = await download(page), { zip, output, rows } = await downloadAll(page, 'my-booklet');
  assert.ok(readFileSync(book).equals(readFileSync(join(output, 'book.pdf'))));
  assert.match(pdfText(book).replace(/\s+/g, ' '), /Tea ; “Toast” <b>/);
  assert.match(run('pdffonts', book), /Andika-Bold/);
  assert.match(run('pdfimages', '-list', await download(page, /^CoverPDF/)), / 400 /);
  assert.match(await download(page, /^Front for a shopA PNG/), /cover-front\.png$/);
  assert.deepEqual([...new Set(rows.map((row) => `${row.chapter} ${row.level}`))],
    ['easy easy', 'hard hard', 'medium medium', 'expert expert', 'chapter Easy 2 easy']);
  assert.match(pdfText(book), /Encore/);

  const { page: elsewhere } = await visit();
  await open(elsewhere, { 'sent.zip': readFileSync(zip) });
  assert.equal(await specText(elsewhere), await specText(page));
  assert.ok(readFileSync(await download(elsewhere)).equals(readFileSync(book)));
});

test('a calendar starts with the coming year, and keeps a date that was typed', async () => {
  const { page } = await visit();
  await start(page, 'Booklet');
  await download(page);
  await shows(page, '.notice', 'The arrow beside Download also has: Booklet.');
  const flip = async () => {
    await page.getByRole('switch', { name: 'Calendar' }).click();
    await settle(page);
  };
  await flip();
  assert.equal(await page.locator('#status').getAttribute('class'), 'good');
  const from = control(page, 'calendar.from');
  assert.equal(await from.inputValue(), `${new Date().getFullYear() + 1}-01-01`);
  await type(page, 'calendar.from', '2131-02-01');
  await flip();
  await flip();
  assert.equal(await from.inputValue(), '2131-02-01');
});

test('a month of panels', async () => {
  const { page } = await visit(['--public']);
  await start(page, 'Newspaper');
  await type(page, 'calendar.to', '2131-02-28');
  await type(page, 'calendar.from', '2131-02-01');
  await type(page, 'calendar.first_issue', '2131-02-01');
  await press(page.getByRole('region', { name: 'Sunday' }), 'Remove');
  await press(page.getByRole('region', { name: 'Monday' }), 'Remove');
  await press(page, 'Monday');
  await choose(page, 'chapter-1.level', 'Medium');
  await type(page, 'panel.credit', 'The Courier');
  await (await field(page, 'output.formats')).getByLabel('EPS').check();
  await settle(page);

  const { output, rows } = await downloadAll(page, 'my-newspaper');
  const day = (row) => new Date(row.id).getUTCDay();
  assert.equal(rows.length, 24);
  assert.ok(rows.every((row) => day(row) !== 0 && (day(row) !== 1 || row.level === 'medium')));
  for (const { id } of rows) assert.ok(readdirSync(output).includes(`${id}.eps`), id);
  assert.match(pdfText(join(output, `${rows[1].id}.pdf`)), /February 2131[^]*The Courier/);
});

test('a class set from a pasted roster, on a tablet', async () => {
  const { page } = await visit([], TABLET);
  await start(page, 'Worksheet');
  await page.getByLabel('Paste the roster')
    .fill('Surname\tFirst name\tLevel\nAsh\tAnn\t\nWąs\tŁukasz\tharder\n');
  await settle(page);
  assert.deepEqual(await page.locator('.read-back td').allInnerTexts(),
    ['1', 'Ann Ash', '', '2', 'Łukasz Wąs', 'harder']);
  assert.equal(await control(page, 'class.pupils').inputValue(), '');
  await type(page, 'class.name', 'Year 4');
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

  const sheets = pdfText(await download(page));
  for (const words of ['Ann Ash', 'Łukasz Wąs', 'Year 4']) assert.ok(sheets.includes(words), words);
  const { rows } = await downloadAll(page, 'my-worksheet');
  assert.deepEqual([...new Set(rows.map((row) => row.pupil))], ['Ann Ash', 'Łukasz Wąs']);

  await drop(page.locator('#stage'), { 'class.csv': Buffer.from('Name\r\nZo\xeb\r\n', 'latin1') });
  await shows(page, '.read-back td', 'Zoë');
  await drop(page.locator('#stage'),
    { 'class.xlsx': readFileSync('../base/libreoffice.xlsx') });
  await shows(page, '.read-back td', 'Daan Berg');
  await shows(page, '.read-back caption', 'Skipped row 8: 3, Total');
  await page.getByRole('button', { name: /^Puzzle / }).first().tap();
  await shows(page, '#puzzle-facts', 'Medium');
});

test('a hosted class from a workbook, with an old spec that names a column', async () => {
  const { page } = await visit(['--public']);
  await open(page, {
    'own.ini': Buffer.from('[book]\nkind = worksheet\ntitle = Caf\xe9\n[class]\nroster = a.xlsx\n' +
      'name_columns = First name\n[easy]\ncount = 1\n', 'latin1'),
    'a.xlsx': readFileSync('../base/libreoffice.xlsx'),
  });
  await shows(page, '.notice', 'which gives "title = Café"');
  assert.deepEqual(await page.locator('.read-back td:nth-child(2)').allInnerTexts(),
    ['Łukasz', 'Zoë', 'Daan']);
  assert.match(pdfText(await download(page)), /Łukasz/);
});

test('a book with pages of its own, and the pictures that they name', async () => {
  const { page } = await visit(['--public']);
  const card = (name) => page.getByRole('region', { name, exact: true });
  const order = () => page.locator('.card').evaluateAll((all) => all.map((one) => one.ariaLabel));
  await open(page, {
    'own.ini': '[book]\nseed = 1\ntemplate = house.ini\n[easy]\ncount = 2\n[hard]\ncount = 2\n',
    'house.ini': '[text Imprint]\nplace = back\ntext = From the house\n',
  });
  for (let added = 0; added < 3; added++) await press(page, 'Add a page');
  await press(card('New page 2'), 'Remove');
  await press(card('Imprint'), 'Remove');
  await type(page, 'text-2.title', 'Interval');
  await type(page, 'text-2.text', 'Time for *tea*.\n\n- milk\n- sugar');
  await press(card('Interval'), 'Move up');
  assert.deepEqual(await order(), ['Imprint', 'Easy', 'Interval', 'Hard', 'New page 3']);
  assert.equal(await card('Interval').locator(':focus').getAttribute('title'), 'Move up');
  const between = await picture(page);

  await choose(page, 'text-3.place', 'Back');
  assert.ok(!between.equals(await picture(page)), 'the preview turns to the page');
  await drop(await field(page, 'text-3.file'), {
    'me.jpg': await page.screenshot({ type: 'jpeg', clip: { x: 0, y: 0, width: 321, height: 99 } }),
    'about.md': '# About me\n\n![](photos/me.jpg)\n\n![](boat.svg "My boat")\n',
  });
  await shows(page, '[id="text-3.file-messages"] .error', 'boat.svg');
  await drop(page.locator('#stage'), { 'boat.svg': readFileSync('../../config/series/boat.svg') });
  await page.locator('#form .message.error').waitFor({ state: 'detached' });

  const { zip, output } = await downloadAll(page, 'own'), book = join(output, 'book.pdf');
  assert.match(run('unzip', '-Z1', zip), /^about\.md\nboat\.svg\n[^]*^photos\/me\.jpg$/m);
  assert.match(pdfText(book), /Time for tea[^]*sugar[^]*Hard[^]*Answers[^]*About me[^]*My boat/);
  assert.doesNotMatch(pdfText(book), /From the house|Your words/);
  assert.match(run('pdfimages', '-list', book), / 321 +99 /);
});
