/** Ctrl + Z and Ctrl + Shift + Z press a figure's Undo and Redo. A text field keeps its own undo. */
export function undoByKeyboard(event: KeyboardEvent & { currentTarget: Element }): void {
  const isTyping = (event.target as Element).closest(
    'textarea, [contenteditable], input:is([type=text], [type=number])',
  );
  if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
  const way = event.shiftKey ? 'redo' : 'undo';
  const button = event.currentTarget.querySelector<HTMLElement>(`[data-history=${way}]`);
  if (button) event.preventDefault();
  button?.click();
}
