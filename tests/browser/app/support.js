// What the app's tests share: a browser, servers, and ways to judge what was downloaded.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before } from 'node:test';

import { launch } from '../chromium.js';
import { LAPTOP, serve, settle } from './driving.js';

const scratch = mkdtempSync(join(tmpdir(), 'suguru-app-'));
const complaints = [], servers = [];
let browser;

before(async () => {
  browser = await launch();
});

// Every test also proves that its pages raised no error, and asked for nothing from elsewhere.
afterEach(async () => {
  for (const profile of browser.contexts()) await profile.close();
  for (const server of servers.splice(0)) await server.stop();
  assert.deepEqual(complaints.splice(0), []);
});

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

export function newFolder() {
  return mkdtempSync(join(scratch, 'test-'));
}

/** A page of a new server, in a browser that has stored only these databases for it. */
export async function visit(args = [], device = LAPTOP, indexedDB = []) {
  const server = await serve(...args);
  servers.push(server);
  const origins = [{ origin: new URL(server.url).origin, localStorage: [], indexedDB }];
  const storageState = { cookies: [], origins: indexedDB.length ? origins : [] };
  const profile = await browser.newContext({ reducedMotion: 'reduce', storageState, ...device });
  profile.setDefaultTimeout(30000);
  profile.on('weberror', (error) => complaints.push(error.error().stack));
  profile.on('console', (line) => {
    const isRefusedCall = /\/(call|progress|cancel|leave)$/.test(line.location().url);
    if (line.type() === 'error' && !isRefusedCall) complaints.push(line.text());
  });
  profile.on('request', (request) => {
    if (!request.url().startsWith(server.url) && !/^(blob|data):/.test(request.url()))
      complaints.push(`request for ${request.url()}`);
  });
  const page = await profile.newPage();
  await page.goto(server.url);
  return { page, server };
}

/** Opens files, given as {name: text or bytes}, from the first screen. */
export async function open(page, files) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open a zip or spec' }).click();
  await (await chooser).setFiles(Object.entries(files).map(([name, bytes]) =>
    ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) })));
  await settle(page);
}

/** Clicks the main download, or that item of the menu beside it. Returns the path of the file. */
export async function download(page, item) {
  await settle(page);
  assert.deepEqual(await page.locator('#form .message.error').allInnerTexts(), []);
  const started = page.waitForEvent('download');
  await page.click(item ? '#more-downloads summary' : '#download');
  if (item) await page.locator('#downloads button', { hasText: item }).click();
  const path = join(newFolder(), (await started).suggestedFilename());
  await (await started).saveAs(path);
  return path;
}

export function run(program, ...args) {
  const options = { encoding: 'utf8', stdio: 'pipe' };
  return execFileSync(program === 'suguru' ? process.env.SUGURU : program, args, options);
}

export function unzip(zip) {
  const folder = newFolder();
  run('unzip', '-q', zip, '-d', folder);
  return folder;
}

export function pdfText(path) {
  run('qpdf', '--check', path);
  return run('pdftotext', path, '-');
}

export function rowsOf(table) {
  const lines = readFileSync(table, 'utf8').split('\n').filter(Boolean);
  const [header, ...rows] = lines.map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(header.map((name, column) => [name, row[column]])));
}

function assertSameFiles(built, downloaded) {
  const names = (folder) => readdirSync(folder).filter((name) => !name.startsWith('.'));
  assert.deepEqual(names(built), names(downloaded));
  for (const name of names(built)) {
    const [one, other] = [join(built, name), join(downloaded, name)];
    if (statSync(one).isDirectory()) assertSameFiles(one, other);
    else assert.ok(readFileSync(one).equals(readFileSync(other)), `${name} differs`);
  }
}

/** Downloads the zip, and holds its output to what the command builds from it. Returns both. */
export async function downloadAll(page, stem) {
  const zip = await download(page, 'Everything');
  const output = join(unzip(zip), stem), built = newFolder();
  run('suguru', 'build', zip, '-o', built);
  assertSameFiles(built, output);
  return { zip, output, rows: rowsOf(join(output, 'puzzles.tsv')) };
}

export function shows(page, selector, text) {
  return page.locator(selector, { hasText: text }).first().waitFor();
}

/** The pages on screen, as bytes that differ if they do. */
export function picture(page) {
  return page.locator('.leaf img').first().screenshot();
}
