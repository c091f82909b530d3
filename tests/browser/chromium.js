// The browser that the tests, the benchmark and the screenshots all use.
import { chromium } from 'playwright-core';

// An address bar that nobody sees would double the time that a new profile takes.
const ADDRESS_BAR_FEATURES = 'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup';

export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ['--disable-gpu', '--disable-quic', `--disable-features=${ADDRESS_BAR_FEATURES}`],
  });
}
