import {
  acceptCompletion,
  closeCompletion,
  completionStatus,
  moveCompletionSelection,
  startCompletion,
} from '@codemirror/autocomplete';
import { indentLess, indentMore } from '@codemirror/commands';
import { Prec, type Extension } from '@codemirror/state';
import { EditorView, keymap, type Command } from '@codemirror/view';
import { setHelp, shownHelp } from './completion.ts';

/** Where the cursor goes after a run: nowhere, to the next cell, or to a new one. */
export type AfterRun = 'stay' | 'next' | 'new';

export interface CellKeyHandlers {
  onrun(after: AfterRun): void;
  /** Without this, Esc and then Tab leaves the editor. */
  onescape?(): void;
  /** An arrow key was pressed on the first line or the last. */
  onleave?(by: -1 | 1): void;
}

function textBeforeCursor({ state }: EditorView): string {
  const { head, empty } = state.selection.main;
  return empty ? state.sliceDoc(state.doc.lineAt(head).from, head) : '';
}

/** Jupyter's keys. `takeTab` makes Tab indent and complete; until then it passes through. */
export function cellKeys(
  { onrun, onescape, onleave }: CellKeyHandlers,
  showHelp: Command,
): { extension: Extension; takeTab(): void } {
  let takesTab = false;
  /** False for a list that opened by itself, which must not swallow Enter or Esc. */
  let isChoosing = false;
  const takeTab = (): void => void (takesTab = true);

  const closeBoxes: Command = (view) => {
    const wasWanted = (closeCompletion(view) && isChoosing) || view.state.field(shownHelp) !== null;
    view.dispatch({ effects: setHelp.of(null) });
    return wasWanted;
  };
  const run =
    (after: AfterRun): Command =>
    (view) => (closeBoxes(view), onrun(after), true);
  const arrow =
    (by: -1 | 1): Command =>
    (view) => {
      if (moveCompletionSelection(by > 0)(view)) return (isChoosing = true);
      const { main } = view.state.selection;
      const top = (at: number): number => view.coordsAtPos(at)?.top ?? NaN;
      const isAtEdge = Math.abs(top(main.head) - top(by > 0 ? view.state.doc.length : 0)) < 4;
      if (!onleave || !main.empty || !isAtEdge) return false;
      onleave(by);
      return true;
    };
  const complete: Command = (view) => (isChoosing = startCompletion(view));
  const tab: Command = (view) => {
    if (acceptCompletion(view)) return true;
    return /[\p{L}\p{N}_$.]$/u.test(textBeforeCursor(view)) ? complete(view) : indentMore(view);
  };
  const shiftTab: Command = (view) =>
    (textBeforeCursor(view).trim() !== '' && showHelp(view)) || indentLess(view);
  const escape: Command = (view) => {
    if (closeBoxes(view)) return true;
    takesTab = false;
    onescape?.();
    return true;
  };

  const extension = Prec.highest([
    EditorView.domEventObservers({
      mousedown: takeTab,
      keydown: ({ key }) => void (takesTab ||= !['Tab', 'Shift', 'Escape'].includes(key)),
      blur(_, view) {
        takesTab &&= !document.hasFocus();
        setTimeout(() => view.state.field(shownHelp) && closeBoxes(view));
      },
    }),
    keymap.of([
      { key: 'Shift-Enter', run: run('next') },
      { key: 'Mod-Enter', run: run('stay') },
      { key: 'Ctrl-Enter', run: run('stay') },
      { key: 'Alt-Enter', run: run('new') },
      { key: 'Enter', run: (view) => isChoosing && acceptCompletion(view) },
      { key: 'Tab', run: (view) => takesTab && tab(view) },
      { key: 'Shift-Tab', run: (view) => takesTab && shiftTab(view) },
      { key: 'Ctrl-Space', run: complete },
      { key: 'ArrowUp', run: arrow(-1) },
      { key: 'ArrowDown', run: arrow(1) },
      { key: 'Escape', run: escape },
    ]),
    EditorView.updateListener.of(({ state }) => {
      if (!completionStatus(state)) isChoosing = false;
    }),
  ]);
  return { extension, takeTab };
}
