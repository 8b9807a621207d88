import { unfold } from './folds.ts';
import { arrangeScenes, slotOf } from './scenes.ts';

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
  matchMedia('(prefers-reduced-motion: reduce)').matches ? 'auto' : 'smooth';

/** Scrolls as little as shows both. Returns false if this screen cannot show both. */
function showTogether(cue: Element, figure: Element): boolean {
  arrangeScenes();
  const scene = cue.closest('.scene');
  if (!scene?.contains(figure)) return false;
  const slot = slotOf(scene);
  const isBeside = getComputedStyle(slot).position === 'sticky';
  if (!isBeside && !scene.querySelector('[data-pinned]')) return false;
  cue.scrollIntoView({ block: 'nearest' });
  slot.scrollTop = 0;
  if (isBeside) slot.scrollIntoView({ behavior: motion(), block: 'nearest' });
  return true;
}

/** Puts a stop after the cue that leads into the figure, from where Escape leads back. */
function offerControls(cue: HTMLElement, figure: HTMLElement, offer: HTMLElement): void {
  cue.after(offer);
  offer.hidden = false;
  offer.onclick = () => {
    figure.querySelector<HTMLElement>('.player, .pin [tabindex="0"], .settings :enabled')?.focus();
    figure.onkeydown = ({ key }) => {
      if (key === 'Escape' && !figure.querySelector('.presenting, .cm-focused')) cue.focus();
    };
  };
}

/** Lets a phrase in the prose light up its marks, or jump to its step. */
export function connectCues(): void {
  const offer = document.getElementById('to-controls');
  for (const cue of document.querySelectorAll<HTMLElement>('[data-cue]')) {
    const { cue: id = '', step, lights, reset } = cue.dataset;
    const figure = document.getElementById(id);
    if (!figure) continue;
    cue.addEventListener('pointerenter', () => light(figure, lights, true));
    cue.addEventListener('focus', () => light(figure, lights, true));
    cue.addEventListener('blur', () => light(figure, lights, false));
    cue.addEventListener('pointerleave', () => light(figure, lights, cue.matches(':focus')));
    cue.addEventListener('click', (event) => {
      cue.focus({ preventScroll: true });
      // Otherwise it is a plain link to the figure, and the browser's Back button returns.
      if (showTogether(cue, figure)) event.preventDefault();
      unfold(figure);
      if (offer && event.detail === 0) offerControls(cue, figure, offer);
      whenLive(figure, () => {
        if (reset !== undefined) figure.dispatchEvent(new Event('cue-reset'));
        requestAnimationFrame(() => {
          if (step) figure.dispatchEvent(new CustomEvent('cue', { detail: step }));
          requestAnimationFrame(() => {
            light(figure, lights, true);
            // The figure may have changed its height.
            if (event.defaultPrevented) showTogether(cue, figure);
          });
        });
      });
    });
  }
}
