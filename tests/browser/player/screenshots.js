// Takes the pictures of the player, in the folder that it is given. That has config/game.ini built.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { launch } from '../chromium.js';

const PHONE = { viewport: { width: 400, height: 600 }, deviceScaleFactor: 2 };
const COMPUTER = { viewport: { width: 960, height: 600 }, deviceScaleFactor: 1.5 };
const PUZZLE =
  '8x8-aabbaabbaccbbabbacaababcacaccaccbcadcbbcbbddccbcabbddebbaaaaeeee-' +
  '0405000400101000000040000000010350000000000000000000000010000005';

(async () => {
  const folder = process.argv[2];
  const url = pathToFileURL(join(folder, 'game/play.html')).href;
  const browser = await launch();
  const phone = await browser.newPage(PHONE);
  await phone.goto(url);
  await phone.screenshot({ path: join(folder, 'game-front.png') });
  await phone.goto(`${url}#${PUZZLE}`);
  await phone.locator('.cell').nth(26).click();
  await phone.screenshot({ path: join(folder, 'game-inside.png') });

  const computer = await browser.newPage(COMPUTER);
  await computer.goto(`${url}#${PUZZLE}`);
  await computer.click('#hint');
  await computer.waitForSelector('#hint-panel');
  await computer.screenshot({ path: join(folder, 'play.png') });
  await browser.close();
})();
