const DOUBLE_TAP_MILLISECONDS = 350;
const DOUBLE_TAP_PIXELS = 24;

/**
 * Once a press has changed what is on show, the rest of its double click, double tap or held key
 * would land on something that the learner has not seen, so it is dropped. A fresh press always
 * counts, however quick. `showing` names what is on show. Returns a function that stops listening.
 */
export function ignoreRepeatedPresses(showing: () => string): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let atFirstPress = showing();
  let isTouch = false;
  let lastTap: MouseEvent | undefined;

  function filter(event: Event, isRepeat: boolean): void {
    if (!isRepeat) atFirstPress = showing();
    else if (showing() !== atFirstPress) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  // Not every browser counts taps in `detail`.
  const followsTap = ({ timeStamp, clientX, clientY }: MouseEvent): boolean =>
    lastTap !== undefined &&
    timeStamp - lastTap.timeStamp < DOUBLE_TAP_MILLISECONDS &&
    Math.hypot(clientX - lastTap.clientX, clientY - lastTap.clientY) < DOUBLE_TAP_PIXELS;

  function onclick(event: MouseEvent): void {
    // A key or a screen reader made this click. Held keys are dealt with below.
    if (event.detail === 0) return;
    filter(event, event.detail > 1 || (isTouch && followsTap(event)));
    lastTap = isTouch ? event : undefined;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' || event.key === ' ') filter(event, event.repeat);
  }

  // On the window, because the first press may move something else under the pointer.
  addEventListener('pointerdown', (event) => (isTouch = event.pointerType !== 'mouse'), options);
  addEventListener('click', onclick, options);
  addEventListener('keydown', onkeydown, options);
  return () => listening.abort();
}
