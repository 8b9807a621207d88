/** The most of the screen that a pin may take; and the most while the reader is using it. */
const PIN_SHARE = 0.7;
const USED_PIN_SHARE = 0.86;
/** A scene borrows its figure when it is this near the screen, in pixels. */
const NEAR = 200;

const all = (selector: string): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>(selector),
];
const box = (element: Element): DOMRect => element.getBoundingClientRect();
export const slotOf = (scene: Element): HTMLElement =>
  scene.querySelector('.scene-figure') as HTMLElement;

/** How far a scene is from the middle of the screen. One with a cue in use comes first. */
function distance(scene: Element): number {
  const { top, bottom, height } = box(scene);
  const gap = Math.max(top - innerHeight / 2, innerHeight / 2 - bottom);
  if (!height || gap > innerHeight / 2 + NEAR) return scene.matches('[data-borrows]') ? 2e9 : 1e9;
  return gap < innerHeight / 2 && scene.querySelector('.cue:focus') ? -1e9 : gap;
}

/** Moves a live figure to the nearest scene that is about it, and home when none is near. */
function lend(borrower: HTMLElement, goHome: boolean): void {
  const id = borrower.dataset.scene ?? '';
  const island = document.getElementById(id)?.parentElement;
  const from = island?.parentElement;
  if (!island || !from?.matches('.scene-figure')) return;
  // Each place keeps the figure's height while it is empty, so that nothing on the page moves.
  const slot = slotOf(borrower);
  if (slot.dataset.measuredAt !== `${innerWidth}`) {
    slot.dataset.measuredAt = `${innerWidth}`;
    slot.style.minHeight = '';
    from.classList.add('measuring');
    const { height } = box(from);
    from.classList.remove('measuring');
    slot.style.minHeight = `${height}px`;
  }
  const places = all(`[data-scene="${id}"]${goHome ? ':not([data-borrows])' : ''}`);
  const to = slotOf(places.sort((a, b) => distance(a) - distance(b))[0]);
  if (to === from) return;
  from.style.minHeight = `${box(from).height}px`;
  from.classList.add('vacant');
  to.classList.remove('vacant');
  to.append(island);
  if (!to.dataset.measuredAt) to.style.minHeight = '';
}

/** Lets a figure's pin travel on to the end of its scene, if that leaves room to read. */
function pin(scene: HTMLElement): void {
  const track = scene.querySelector<HTMLElement>('.pin:not(.player-instead *)');
  const height = (track?.firstElementChild as HTMLElement | null)?.offsetHeight ?? 0;
  const share = scene.querySelector('.cue:focus, [data-pinned] :focus')
    ? USED_PIN_SHARE
    : PIN_SHARE;
  const fits = height > 0 && height <= document.documentElement.clientHeight * share;
  scene.style.setProperty('--pin-height', `${fits ? height : 0}px`);
  if (!track) return;
  track.toggleAttribute('data-pinned', fits);
  const travel = Math.round(box(scene).bottom - box(track).top - height);
  track.style.setProperty('--travel', `${fits ? travel : 0}px`);
}

export function arrangeScenes(goHome = false): void {
  if (document.querySelector('.presenting')) return;
  for (const scene of all('[data-borrows]')) lend(scene, goHome);
  // A first pin restyles its whole scene, so it waits until the scene is within a screen.
  const isDue = (scene: HTMLElement): boolean =>
    scene.style.length > 0 ||
    (box(scene).top < 2 * innerHeight && box(scene).bottom > -innerHeight);
  all('[data-cued]').filter(isDue).forEach(pin);
}

export function watchScenes(): void {
  for (const type of ['scroll', 'resize', 'beforeprint']) {
    addEventListener(type, () => arrangeScenes(type === 'beforeprint'));
  }
  const observer = new ResizeObserver(() => requestAnimationFrame(() => arrangeScenes()));
  for (const scene of all('[data-cued]')) observer.observe(scene);
  arrangeScenes();
  // A browser does not scroll to what has the focus if it is on the screen, even under a pin.
  addEventListener('focusin', ({ target }) => {
    const focused = target as Element;
    if (focused.matches('[data-cued] :focus-visible:not(.pin *)')) {
      focused.scrollIntoView({ block: 'nearest' });
    }
  });
}
