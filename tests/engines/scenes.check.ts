import { expect, test } from 'vitest';
import { measureCues } from '../e2e/scene-measures.ts';
import { inEveryEngine } from './engines.ts';

/** A window cannot be made as narrow as a phone, so the lesson opens again in a frame. */
async function measureInFrame(main, width, height, measure) {
  const frame = Object.assign(document.createElement('iframe'), { src: location.href });
  frame.style.cssText = `position:fixed;inset:0;border:0;width:${width}px;height:${height}px`;
  main.replaceChildren(frame);
  await new Promise((resolve) => (frame.onload = resolve));
  // With reduced motion a cue scrolls at once.
  frame.contentWindow.matchMedia = () => ({ matches: true });
  return frame.contentWindow.eval(`(${measure})()`);
}

inEveryEngine((page) => {
  test('a figure stays beside its cues, or pinned above them', async () => {
    const main = await page.open('tiles/split-and-split-again/');
    for (const [width, height] of [
      [1200, 720],
      [360, 720],
    ]) {
      const cues = await main.evaluate(measureInFrame, width, height, String(measureCues));
      expect(cues.length).toBeGreaterThan(5);
      expect(cues.filter((cue) => !cue.phraseSeen || !cue.drawingSeen)).toEqual([]);
    }
  });
}, 'WebKit');
