// Takes the manual's picture of the app, into the folder that it is given.
import { join } from 'node:path';

import { launch } from '../chromium.js';
import { serve, settle } from './driving.js';

const WINDOW = { viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1.5 };

(async () => {
  const [browser, server] = await Promise.all([launch(), serve('../../config/paperback.ini')]);
  const page = await (await browser.newContext(WINDOW)).newPage();
  await page.goto(server.url);
  await settle(page);
  await page.waitForFunction(() => document.querySelector('#thumbnails [aria-current] img[src]'));
  await settle(page);
  await page.screenshot({ path: join(process.argv[2], 'app.png') });
  await Promise.all([browser.close(), server.stop()]);
})();
