const PRESENTED_WIDTH = 960;

/** A clicker turns the figure's steps; failing that its first slider, or a game's moves. */
function obeyClicker(frame: HTMLElement, event: KeyboardEvent): void {
  const by = { PageUp: -1, PageDown: 1 }[event.key];
  if (!by) return;
  const find = (selector: string): HTMLInputElement | null => frame.querySelector(selector);
  const button = find(`[data-history=${by > 0 ? 'redo' : 'undo'}]`);
  const slider =
    find('.player:not(.replaced) > .pin [data-step-slider]') ??
    (button ? null : find('[type=range]'));
  if (slider || button) event.preventDefault();
  if (!slider) return button?.click();
  slider.stepUp(by);
  slider.dispatchEvent(new Event('input', { bubbles: true }));
}

/** Fills the screen with a figure and scales it to fit. Returns a function that undoes this. */
export function present(frame: HTMLElement, onexit: () => void): () => void {
  const content = frame.firstElementChild as HTMLElement;
  const fit = (): void => {
    const width = Math.min(PRESENTED_WIDTH, innerWidth);
    content.style.width = `${width}px`;
    const scale = Math.min(innerWidth / width, innerHeight / content.offsetHeight);
    content.style.scale = String(Math.max(1, scale));
  };
  const exitWithScreen = (): void => void (document.fullscreenElement || onexit());
  const exitOnEscape = (event: KeyboardEvent): void => void (event.key === 'Escape' && onexit());

  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  const listeners = new AbortController();
  observer.observe(frame);
  observer.observe(content);
  document.addEventListener('fullscreenchange', exitWithScreen, listeners);
  document.addEventListener('keydown', exitOnEscape, listeners);
  document.addEventListener('keydown', (event) => obeyClicker(frame, event), listeners);
  document.body.toggleAttribute('data-presenting', true);
  // Where full screen is refused, as on an iPhone, the figure still fills the window.
  frame.requestFullscreen?.().catch(() => undefined);

  return () => {
    observer.disconnect();
    listeners.abort();
    document.body.toggleAttribute('data-presenting', false);
    requestAnimationFrame(() => content.removeAttribute('style'));
    if (document.fullscreenElement) void document.exitFullscreen();
  };
}
