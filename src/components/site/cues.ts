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

/** Lets a phrase in the prose light up its marks, or jump to its step. */
export function connectCues(): void {
  for (const cue of document.querySelectorAll<HTMLElement>('[data-cue]')) {
    const { cue: id = '', step, lights } = cue.dataset;
    const figure = document.getElementById(id);
    if (!figure) continue;
    cue.addEventListener('pointerenter', () => light(figure, lights, true));
    cue.addEventListener('focus', () => light(figure, lights, true));
    cue.addEventListener('blur', () => light(figure, lights, false));
    cue.addEventListener('pointerleave', () => light(figure, lights, cue.matches(':focus')));
    cue.addEventListener('click', (event) => {
      event.preventDefault();
      cue.focus({ preventScroll: true });
      const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
      figure.scrollIntoView({ behavior: calm ? 'instant' : 'smooth', block: 'start' });
      whenLive(figure, () => {
        if (step) figure.dispatchEvent(new CustomEvent('cue', { detail: step }));
        requestAnimationFrame(() => light(figure, lights, true));
      });
    });
  }
}
