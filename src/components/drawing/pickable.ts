import type { SVGAttributes } from 'svelte/elements';

/** Spread on an SVG mark to make it a button. With no `onpick` the mark stays a plain mark. */
export function pickable(label: string, onpick?: () => void): SVGAttributes<SVGElement> {
  if (!onpick) return {};
  return {
    role: 'button',
    tabindex: 0,
    'aria-label': label,
    onclick: onpick,
    onkeydown(event) {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      onpick();
    },
  };
}
