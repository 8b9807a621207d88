const PRESENTED_WIDTH = 960;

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
  // Where full screen is refused, as on an iPhone, the figure still fills the window.
  frame.requestFullscreen?.().catch(() => undefined);

  return () => {
    observer.disconnect();
    listeners.abort();
    requestAnimationFrame(() => content.removeAttribute('style'));
    if (document.fullscreenElement) void document.exitFullscreen();
  };
}
