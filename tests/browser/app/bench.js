// The app with the 160-puzzle paperback: how soon pages are on screen, and a crowd on one server.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';

import { launch } from '../chromium.js';
import { LAPTOP, serve, settle } from './driving.js';

const FILES = ['../../config/paperback.ini', '../../config/introduction.txt'];
const OPENINGS = 9, EDITS = 21, VISITORS = 20, MANY_EDITS = 1000;

const EDITED = {
  'book.title': (turn) => `Suguru for Weekend ${turn}`,
  // From 11 to 17 mm, and never the same twice.
  'page.margin': (turn) => `${(11 + (turn * 0.618034 % 1) * 6).toFixed(3)}mm`,
};

function report(what, figure, target = '') {
  console.log(`${what.padEnd(52)} ${figure.padEnd(34)} ${target}`);
}

function spread(times) {
  const sorted = times.map(Math.round).sort((one, other) => one - other);
  return `median ${sorted[sorted.length >> 1]} ms, worst ${sorted[sorted.length - 1]}`;
}

/** Runs in the page: from the next such event until a frame shows a new picture of every page. */
function timeToScreen(type) {
  const leaves = () => Array.from(document.querySelectorAll('.leaf:not([hidden]) img'));
  const old = leaves();
  window.timed = new Promise((resolve) => {
    addEventListener(type, ({ timeStamp }) => {
      // A timer that is set as a frame starts runs when that frame is painted.
      const stop = () => resolve(performance.now() - timeStamp);
      const look = () => (leaves().some((image) => old.includes(image))
        ? requestAnimationFrame(look) : setTimeout(stop));
      look();
    }, { once: true, capture: true });
  });
}

async function timed(page, type, act) {
  await page.evaluate(timeToScreen, type);
  await act();
  const time = await page.evaluate(() => window.timed);
  await settle(page);
  return time;
}

async function openPaperback(page, url) {
  await page.goto(url);
  await page.locator('.design').first().waitFor();
  const chooser = page.waitForEvent('filechooser');
  await page.click('#open');
  // The chooser is not in the page, so the first sign of its files is the call that follows.
  await page.evaluate(() => {
    const { fetch } = window;
    window.fetch = (...request) => (dispatchEvent(new Event('call')), fetch(...request));
  });
  return timed(page, 'call', async () => (await chooser).setFiles(FILES));
}

async function inBrowser() {
  const [browser, server] = await Promise.all([launch(), serve()]);
  const page = await (await browser.newContext(LAPTOP)).newPage();
  const openings = [];
  for (let turn = 0; turn < OPENINGS; turn++) openings.push(await openPaperback(page, server.url));
  report('first preview, puzzles included', spread(openings), '1000 ms');

  await page.click('#next');
  await settle(page);
  await page.evaluate(() => {
    const { json } = Response.prototype;
    window.made = 0;
    Response.prototype.json = async function counting() {
      const reply = await json.call(this);
      window.made += reply.made || 0;
      return reply;
    };
  });
  for (const [id, value] of Object.entries(EDITED)) {
    const times = [];
    for (let turn = 1; turn <= EDITS; turn++)
      times.push(await timed(page, 'input', () => page.fill(`[id="${id}"]`, value(turn))));
    report(`${id} changed, to both pages on screen`, spread(times), '150 ms');
  }
  report('puzzles made again by those edits', await page.evaluate(() => `${window.made}`), '0');
  await Promise.all([browser.close(), server.stop()]);
}

/** Of a server and its workers, with what they share counted once. */
function megabytes(pid) {
  const read = (path) => readFileSync(path, 'utf8');
  const isOurs = (one) => one === String(pid) ||
    read(`/proc/${one}/status`).includes(`PPid:\t${pid}\n`);
  const size = (one) => {
    try {
      return isOurs(one) ? Number(/^Pss: +(\d+)/m.exec(read(`/proc/${one}/smaps_rollup`))[1]) : 0;
    } catch (gone) {
      return 0;
    }
  };
  return Math.round(readdirSync('/proc').reduce((sum, one) => sum + size(one), 0) / 1024);
}

/** Makes the calls that a page would, and fails unless each is served. */
function visitor(url, number) {
  const files = [{ name: 'introduction.txt', stamp: 'a', data: readFileSync(FILES[1], 'base64') }];
  const project = { name: 'paperback.ini', text: readFileSync(FILES[0], 'utf8'), files };
  const call = async (request) => {
    const body = JSON.stringify({ ...request, project });
    const headers = { 'Suguru-Page': number };
    const response = await fetch(`${url}call`, { method: 'POST', headers, body });
    assert.equal(response.status, 200);
    const reply = await response.json();
    assert.ok(reply.ok, JSON.stringify(reply.diagnostics));
    return reply;
  };
  return async (setting, value) => {
    const start = performance.now(), [section, key] = setting.split('.');
    project.text = (await call({ call: 'edit', edits: [{ do: 'set', section, key, value }] })).text;
    const shown = [11, 12].map((page) => ({ document: 0, page, pixels: 800 }));
    assert.ok((await call({ call: 'make', shown })).pictures.every((picture) => picture.data));
    return performance.now() - start;
  };
}

function editInTurn(edit, turn) {
  const [setting, value] = Object.entries(EDITED)[turn % 2];
  return edit(setting, value(turn));
}

async function crowd(count) {
  const server = await serve('--public');
  const edits = Array.from({ length: count }, (_, number) => visitor(server.url, number + 1));
  const first = await Promise.all(edits.map((edit, number) => edit('book.seed', `${number + 1}`)));
  const times = [], sizes = [], turns = MANY_EDITS / count;
  for (let turn = 1; turn <= turns; turn++) {
    times.push(...await Promise.all(edits.map((edit) => editInTurn(edit, turn))));
    if (turn % (turns / 5) === 0) sizes.push(megabytes(server.pid));
  }
  report(`${count} at once on a public server: first preview`, spread(first), 'all served');
  report(`  ${MANY_EDITS} edits between them, without a pause`, spread(times), 'all served');
  report('  MB in all, after each fifth of those', sizes.join(' '), 'flat');
  await server.stop();
}

const PARTS = { browser: inBrowser, one: () => crowd(1), crowd: () => crowd(VISITORS) };

(async () => {
  report('case', 'measured', 'target');
  for (const name of process.argv[2] ? process.argv.slice(2) : Object.keys(PARTS))
    await PARTS[name]();
})();
