// All that a lesson loads for its cells until one is used.
import { listDocuments } from '$lib/documents/document-store.ts';
import { LANGUAGES } from '$lib/exercise/language.ts';
import { browserStore } from '../../browser/storage.ts';
import { language } from '../../code/language.svelte.ts';
import { onDocuments } from '../../documents/changes.ts';

const all = <Found extends HTMLElement>(selector: string): Found[] => [
  ...document.querySelectorAll<Found>(selector),
];

function showLanguage(): void {
  for (const part of all('.lesson-cell [data-language]')) {
    part.hidden = part.dataset.language !== language.current;
  }
  all<HTMLInputElement>('[data-language-choice] input').forEach((radio, at) => {
    const own = LANGUAGES[at % LANGUAGES.length];
    radio.checked = own === language.current;
    radio.onchange = () => (language.current = own);
  });
}

/** A sandbox's cells depend on the sandbox, and so cannot stay as they were built. */
const hasOwnWork = ({ dataset: { keptAs = '', lesson } }: HTMLElement): boolean =>
  lesson?.endsWith('/sandbox') ||
  [keptAs, `${keptAs}:python`].some((kind) => listDocuments(browserStore, kind).length > 0);

export function connectCells(): void {
  const cells = all('.lesson-cell');
  let latestPress: Event | undefined;
  let isWaking = false;

  /** What was pressed last while the cells were loading is pressed again once they are there. */
  async function wake(press?: Event): Promise<void> {
    latestPress = press ?? latestPress;
    if (isWaking) return;
    isWaking = true;
    const cell = (press?.target as Element | undefined)?.closest('.lesson-cell') ?? cells[0];
    cell.setAttribute('aria-busy', 'true');
    await (await import('./wake-cells.ts')).wakeCells(cells, () => latestPress);
    cell.removeAttribute('aria-busy');
  }

  function wakeOnUse(event: Event): void {
    const control = event.type === 'click' ? 'button' : 'input, select';
    if ((event.target as Element).closest(control)) void wake(event);
  }

  const wakeOwnWork = (): void => void (!isWaking && cells.some(hasOwnWork) && wake());
  for (const body of all('.lesson-cell [data-body] > *')) {
    for (const type of ['click', 'change']) body.addEventListener(type, wakeOnUse);
  }
  $effect.root(() => {
    $effect(showLanguage);
  });
  for (const frame of all<HTMLFieldSetElement>('.lesson-cell > fieldset')) frame.disabled = false;
  onDocuments(wakeOwnWork);
  wakeOwnWork();
}
