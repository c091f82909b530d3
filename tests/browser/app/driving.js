// Starts the program under test as a server, and uses its app as a person would.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

export const LAPTOP = { viewport: { width: 1440, height: 900 } };
export const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true };

/** `said` gathers all that it prints after its address. */
export async function serve(...args) {
  const port = args.includes('--port') ? [] : ['--port', '0'];
  const child = spawn(process.env.SUGURU, ['serve', '--no-browser', ...port, ...args]);
  const server = { pid: child.pid, said: '' };
  const ended = once(child, 'exit');
  child.stderr.on('data', (text) => (server.said += text));
  const [line] = await Promise.race([once(child.stdout, 'data'), ended]);
  if (child.exitCode !== null) throw new Error(server.said);
  child.stdout.on('data', (text) => (server.said += text));
  server.url = String(line).trim();
  server.stop = () => (child.kill(), ended);
  return server;
}

/** Waits until the pages, or the diagnostics, are those of the last edit. */
export async function settle(page) {
  await page.locator('#studio[aria-busy=false]').waitFor();
}

export async function start(page, design) {
  await page.locator('.design', { has: page.getByText(design, { exact: true }) }).click();
  await settle(page);
}

export function control(page, id) {
  return page.locator(`[id="${id}"]`);
}

/** The whole field of a key, with its fold open. */
export async function field(page, id) {
  const found = page.locator('.field', { has: control(page, id) });
  const fold = page.locator('details:not([open])', { has: control(page, id) });
  if (await fold.count()) await fold.locator('summary').click();
  return found;
}

export async function type(page, id, text) {
  await field(page, id);
  await control(page, id).fill(text);
  await settle(page);
}

export async function choose(page, id, label) {
  await field(page, id);
  await control(page, id).selectOption({ label });
  await settle(page);
}

export async function press(within, name) {
  await within.getByRole('button', { name, exact: true }).click();
  await settle(within.page ? within.page() : within);
}

/** Drops files, given as {name: bytes}, on an element. */
export async function drop(target, files) {
  const listed = Object.entries(files).map(([name, bytes]) =>
    [name, Buffer.from(bytes).toString('base64')]);
  const dataTransfer = await target.page().evaluateHandle((all) => {
    const transfer = new DataTransfer();
    for (const [name, data] of all)
      transfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name));
    return transfer;
  }, listed);
  await target.dispatchEvent('drop', { dataTransfer });
}

export function specText(page) {
  return page.locator('#source').inputValue();
}

/** Waits for an edit that starts only once a file has been read. */
export async function specHas(page, text) {
  await page.waitForFunction((part) =>
    document.getElementById('source').value.includes(part), text);
  await settle(page);
}
