import { chromium } from 'playwright-core';
import { WINDOW, type Driver } from './driver.ts';

export async function startChromium(executablePath): Promise<Driver> {
  const browser = await chromium.launch({ executablePath, args: ['--no-proxy-server'] });
  const page = await browser.newPage({ viewport: WINDOW });
  return {
    goto: (address) => page.goto(address),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}
