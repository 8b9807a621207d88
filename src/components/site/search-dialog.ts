/** The dialog opens and takes typing at once. The search itself loads behind it. */
export function connectSearch(dialog: HTMLDialogElement, opener: Element): void {
  const field = dialog.querySelector('input');
  if (!field) return;

  const search = async (openFirst = false): Promise<void> =>
    (await import('./search.ts')).showHits(dialog, openFirst);

  opener.addEventListener('click', () => {
    if (!dialog.open) dialog.showModal();
    field.select();
    void search();
  });
  field.addEventListener('input', () => search());
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    void search(true);
  });
  dialog.addEventListener('keydown', (event) => {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!move) return;
    event.preventDefault();
    const stops = [field, ...dialog.querySelectorAll('a')];
    stops[stops.findIndex((stop) => stop === event.target) + move]?.focus();
  });
  // The second half of a double click on the opener lands on the backdrop.
  dialog.addEventListener('click', ({ target, detail, clientX, clientY }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const isOutside = clientX < left || clientX > right || clientY < top || clientY > bottom;
    if (target !== dialog || !isOutside) return;
    if (detail > 1) field.focus();
    else dialog.close();
  });
}
