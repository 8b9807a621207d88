import type { AfterRun } from '../editor/cell-keys.ts';
import type { Commands } from './commands.svelte.ts';

/** What the keys do beyond the cells. */
export interface PageActions {
  stop(): void;
  showKeys(): void;
}

const TWICE_MILLISECONDS = 1000;

export function afterRunFor({
  key,
  shiftKey,
  ctrlKey,
  metaKey,
  altKey,
}: KeyboardEvent): AfterRun | undefined {
  if (key !== 'Enter') return undefined;
  if (ctrlKey || metaKey) return 'stay';
  return altKey ? 'new' : shiftKey ? 'next' : undefined;
}

/** A keyboard for another script gives its own letters, so the key's place stands in for them. */
function nameOf({ key, code, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): string {
  const isOtherScript = /^\p{L}$/u.test(key) && !/[a-z]/i.test(key);
  const plain = (isOtherScript ? code.replace('Key', '') : key).toLowerCase();
  const held = [(ctrlKey || metaKey) && 'ctrl', altKey && 'alt', shiftKey && 'shift'];
  return [...held.filter(Boolean), plain].join('+');
}

/** Jupyter's keys for a cell that is selected and not being edited. */
export function commandKeys(commands: Commands, page: PageActions): (event: KeyboardEvent) => void {
  const actions = new Map<string, () => void>(
    Object.entries({
      enter: () => commands.enter(),
      arrowup: () => commands.step(-1),
      k: () => commands.step(-1),
      arrowdown: () => commands.step(1),
      j: () => commands.step(1),
      'ctrl+shift+arrowup': () => commands.move(-1),
      'ctrl+shift+arrowdown': () => commands.move(1),
      a: () => commands.add('code', 'above', false),
      b: () => commands.add('code', 'below', false),
      'd d': () => commands.remove(),
      z: () => commands.travel('undo'),
      'ctrl+z': () => commands.travel('undo'),
      'shift+z': () => commands.travel('redo'),
      'ctrl+shift+z': () => commands.travel('redo'),
      m: () => commands.makeInto('markdown'),
      y: () => commands.makeInto('code'),
      x: () => commands.cut(),
      c: () => commands.copy(),
      v: () => commands.paste('below'),
      'shift+v': () => commands.paste('above'),
      'i i': page.stop,
      h: page.showKeys,
    }),
  );
  let last = { name: '', at: 0 };
  return (event) => {
    const [name, after] = [nameOf(event), afterRunFor(event)];
    const isSecond = event.timeStamp - last.at < TWICE_MILLISECONDS && !event.repeat;
    const pair = isSecond ? actions.get(`${last.name} ${name}`) : undefined;
    last = { name: pair ? '' : name, at: event.timeStamp };
    const action = after ? () => commands.run(after) : (pair ?? actions.get(name));
    if (!action) return;
    event.preventDefault();
    action();
  };
}
