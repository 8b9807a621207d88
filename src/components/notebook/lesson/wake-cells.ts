import { flushSync, mount } from 'svelte';
import { LANGUAGES } from '$lib/exercise/language.ts';
import { loadViews } from '../outputs/views.ts';
import { loadBuiltCells } from './built-cells.ts';
import LiveCells from './LiveCells.svelte';
import { placeOf } from './place.ts';

type Control = HTMLButtonElement | HTMLInputElement | HTMLSelectElement;

const controlsIn = (part: Element | null): Control[] =>
  [...(part?.querySelectorAll<Control>('button, input, select') ?? [])].filter(
    (control) => control.offsetParent !== null,
  );

/** The still cell and the live one have the same parts. Gives a way to find a control's twin. */
function twinFinder(control: Control): () => Control | undefined {
  const body = control.closest('[data-body]');
  const { action } = control.dataset;
  if (action) return () => body?.querySelector<Control>(`[data-action=${action}]`) ?? undefined;
  const part = control.closest('.code-cell') ? '.code-cell' : '.cell-outputs';
  const at = controlsIn(control.closest(part)).indexOf(control);
  return () => controlsIn(body?.querySelector(part) ?? null)[at];
}

function repeat(press: Event, control: Control, twin: Control): void {
  twin.focus({ preventScroll: true });
  if (press instanceof MouseEvent) {
    const { clientX, clientY } = press;
    const detail = Math.min(press.detail, 1);
    twin.dispatchEvent(new MouseEvent('click', { bubbles: true, clientX, clientY, detail }));
  } else if (control.type === 'radio') twin.click();
  else {
    if ('selectedIndex' in control)
      (twin as HTMLSelectElement).selectedIndex = control.selectedIndex;
    else twin.value = control.value;
    for (const type of ['input', 'change']) twin.dispatchEvent(new Event(type, { bubbles: true }));
  }
}

/** Puts live cells in place of the built ones, and repeats the press that asked for them. */
export async function wakeCells(
  cells: readonly HTMLElement[],
  latestPress: () => Event | undefined,
): Promise<void> {
  const built = await loadBuiltCells(cells[0].dataset.lesson ?? '');
  await loadViews(LANGUAGES.flatMap((each) => built[each].flatMap(({ outputs }) => outputs)));
  const press = latestPress();
  const control = (press?.target as Element | undefined)?.closest<Control>('button, input, select');
  const findTwin = control && twinFinder(control);
  const props = { places: cells.map(placeOf), built };
  mount(LiveCells, { target: document.createElement('div'), props });
  flushSync();
  const twin = findTwin?.();
  if (press && control && twin) repeat(press, control, twin);
}
