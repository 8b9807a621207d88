import type { Direction } from '$lib/exercise/arrangement.ts';
import type { IconName } from '../controls/icons.ts';

interface Control {
  readonly key: string;
  readonly label: string;
  readonly icon: IconName;
  /** What a screen reader says when the line can go no further. */
  readonly blocked: string;
}

export const DIRECTIONS: { readonly [Way in Direction]: Control & { readonly direction: Way } } = {
  up: {
    direction: 'up',
    key: 'ArrowUp',
    label: 'Move up',
    icon: 'up',
    blocked: 'This line is already your first.',
  },
  down: {
    direction: 'down',
    key: 'ArrowDown',
    label: 'Move down',
    icon: 'down',
    blocked: 'This line is already your last.',
  },
  left: {
    direction: 'left',
    key: 'ArrowLeft',
    label: 'Indent less',
    icon: 'left',
    blocked: 'This line is as far left as it can go.',
  },
  right: {
    direction: 'right',
    key: 'ArrowRight',
    label: 'Indent more',
    icon: 'right',
    blocked: 'The line above does not let this one go further right.',
  },
};
