import { unfold } from './folds.ts';

function light(figure: Element, mark: string | undefined, lit: boolean): void {
  if (!mark) return;
  for (const element of figure.querySelectorAll(`[data-mark~="${mark}"]`)) {
    element.toggleAttribute('data-lit', lit);
  }
}

function whenLive(figure: Element, action: () => void): void {
  if (figure.querySelector('[data-live]')) action();
  else setTimeout(whenLive, 50, figure, action);
}

const motion = (): ScrollBehavior =>
  matchMedia('(prefers-reduced-motion: reduce)').matches ? 'instant' : 'smooth';

let watchingCue: IntersectionObserver | undefined;

/** Shows a button while the figure is in sight and the phrase that led to it is not. */
function offerWayBack(cue: HTMLElement, figure: Element): void {
  const button = document.querySelector<HTMLElement>('#back-to-text');
  if (!button) return;
  button.onclick = () => {
    cue.scrollIntoView({ behavior: motion(), block: 'center' });
    cue.focus({ preventScroll: true });
  };
  const inSight = new Map<Element, boolean>();
  watchingCue?.disconnect();
  watchingCue = new IntersectionObserver((entries, observer) => {
    for (const { target, isIntersecting } of entries) inSight.set(target, isIntersecting);
    const wasShown = !button.hidden;
    button.hidden = Boolean(inSight.get(cue)) || !inSight.get(figure);
    if (wasShown && button.hidden) observer.disconnect();
  });
  button.hidden = true;
  watchingCue.observe(cue);
  watchingCue.observe(figure);
}

/** Lets a phrase in the prose light up its marks, or jump to its step. */
export function connectCues(): void {
  for (const cue of document.querySelectorAll<HTMLElement>('[data-cue]')) {
    const { cue: id = '', step, lights, reset } = cue.dataset;
    const figure = document.getElementById(id);
    if (!figure) continue;
    cue.addEventListener('pointerenter', () => light(figure, lights, true));
    cue.addEventListener('focus', () => light(figure, lights, true));
    cue.addEventListener('blur', () => light(figure, lights, false));
    cue.addEventListener('pointerleave', () => light(figure, lights, cue.matches(':focus')));
    cue.addEventListener('click', (event) => {
      event.preventDefault();
      cue.focus({ preventScroll: true });
      unfold(figure);
      figure.scrollIntoView({ behavior: motion(), block: 'start' });
      offerWayBack(cue, figure);
      whenLive(figure, () => {
        if (reset !== undefined) figure.dispatchEvent(new Event('cue-reset'));
        requestAnimationFrame(() => {
          if (step) figure.dispatchEvent(new CustomEvent('cue', { detail: step }));
          requestAnimationFrame(() => light(figure, lights, true));
        });
      });
    });
  }
}
