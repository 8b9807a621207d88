/**
 * Runs in a lesson's page. Scrolls each cue to the middle of the screen, presses it, and says what
 * a reader could see.
 */
export async function measureCues() {
  const frames = async (count) => {
    while (count-- > 0) await new Promise(requestAnimationFrame);
  };
  const isAt = (element, x, y) => element.contains(document.elementFromPoint(x, y));
  const isClear = (element, { left, right, top, bottom }) =>
    top >= -1 &&
    bottom <= innerHeight + 1 &&
    [top + 3, bottom - 3].every((y) => isAt(element, (left + right) / 2, y));
  const isSeen = (element) => isClear(element, element.getBoundingClientRect());
  const shown = (root, selector) =>
    [...root.querySelectorAll(selector)].filter((each) => each.getClientRects().length > 0);
  /** How much of the height of these boxes is on the screen, with nothing else over it. */
  function shareSeen(elements) {
    const points = elements.flatMap((element) => {
      const { left, width, top, height } = element.getBoundingClientRect();
      return Array.from({ length: height / 8 }, (_, at) =>
        isAt(element, left + width / 2, top + 4 + at * 8),
      );
    });
    return points.filter(Boolean).length / (points.length || 1);
  }

  for (const fold of document.querySelectorAll('.fold')) fold.open = true;
  scrollTo(0, document.body.scrollHeight);
  while (document.querySelector('figure .panel:not([data-live])')) await frames(1);
  await document.fonts.ready;

  const results = [];
  for (const cue of document.querySelectorAll('[data-cue]')) {
    const figure = document.getElementById(cue.dataset.cue);
    const core = () => figure.querySelector('.pinned') ?? figure;
    const drawings = () => shown(core(), core().querySelector('.stage') ? '.stage' : 'table');
    document.activeElement.blur();
    const { top, bottom } = cue.getBoundingClientRect();
    scrollBy(0, (top + bottom - innerHeight) / 2);
    await frames(2);
    const drawingInPassing = shareSeen(drawings());
    cue.click();
    await frames(4);
    const pin = figure.querySelector('[data-pinned] > .pinned');
    results.push({
      phrase: cue.textContent.trim().replace(/\s+/g, ' '),
      figure: figure.id,
      drawingInPassing,
      phraseSeen: [...cue.getClientRects()].every((line) => line.width < 8 || isClear(cue, line)),
      drawingSeen: shareSeen(drawings()) === 1,
      controlsSeen: shown(core(), '.narration, .message[data-tone], .transport').every(isSeen),
      roomToRead: 1 - (pin?.offsetHeight ?? 0) / innerHeight,
      lit:
        !cue.dataset.lights ||
        shown(figure, `[data-lit], [data-later-marks~="${cue.dataset.lights}"]`).length > 0,
    });
  }
  return results;
}
