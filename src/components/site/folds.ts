/** Opens every fold that hides this element. */
export function unfold(element: Element): void {
  const fold = element.closest<HTMLDetailsElement>('details:not([open])');
  if (!fold) return;
  fold.open = true;
  unfold(fold);
}

export function printFoldsOpen(): void {
  addEventListener('beforeprint', () => {
    for (const fold of document.querySelectorAll<HTMLDetailsElement>('.fold:not([open])')) {
      fold.open = true;
      addEventListener('afterprint', () => (fold.open = false), { once: true });
    }
  });
}
