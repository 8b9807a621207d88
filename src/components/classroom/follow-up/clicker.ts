export interface Press {
  readonly by: 1 | -1;
  /** Left and Right go a step at a time. The others go to the next stop. */
  readonly isFine: boolean;
}

const KEYS: Readonly<Record<string, Press>> = {
  PageDown: { by: 1, isFine: false },
  PageUp: { by: -1, isFine: false },
  ArrowDown: { by: 1, isFine: false },
  ArrowUp: { by: -1, isFine: false },
  ' ': { by: 1, isFine: false },
  ArrowRight: { by: 1, isFine: true },
  ArrowLeft: { by: -1, isFine: true },
};

/** What a key asks of the slides, unless it is spent or belongs to the control that has the focus. */
export function pressOf(event: KeyboardEvent): Press | undefined {
  const { key, target, defaultPrevented, altKey, ctrlKey, metaKey } = event;
  const owners = key === ' ' ? 'button, summary, select' : key.startsWith('Arrow') && 'select';
  const isTaken = owners && target instanceof Element && target.matches(owners);
  return defaultPrevented || altKey || ctrlKey || metaKey || isTaken ? undefined : KEYS[key];
}
