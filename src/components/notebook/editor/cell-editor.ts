import { autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { EditorState } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import type { Language } from '$lib/exercise/program.ts';
import { createEditor, type Editor } from '../../code/editor.ts';
import { cellKeys, type CellKeyHandlers } from './cell-keys.ts';
import { completeNames, setHelp, showHelp, shownHelp } from './completion.ts';

/** Where the cursor goes: an end of the text, or a point on the screen. */
export type CursorPlace = 'start' | 'end' | { readonly x: number; readonly y: number };

export interface CellEditor extends Editor {
  focus(at?: CursorPlace): void;
}

interface Options extends CellKeyHandlers {
  parent: HTMLElement;
  language: Language;
  source: string;
  label: string;
  otherSources(): string[];
  onchange(source: string): void;
}

/** Of the page's bar, which stays at the top of the window. */
const BAR_HEIGHT = 64;

const theme = EditorView.theme({
  '&.cm-editor.cm-focused': { outline: 'none' },
  '.cm-tooltip': {
    border: '1px solid var(--line-strong)',
    borderRadius: '0.4rem',
    background: 'var(--card)',
    boxShadow: '0 8px 20px -10px #0008',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': {
    maxWidth: 'min(28rem, 88vw)',
    borderRadius: 'inherit',
    fontFamily: 'var(--font-code)',
    '& > li': { padding: '0.3rem 0.55rem' },
    '& > li[aria-selected]': { background: 'var(--waiting-wash)', color: 'var(--ink)' },
  },
  '.cm-completionDetail': { marginLeft: '0', color: 'var(--ink-soft)', fontStyle: 'normal' },
  '.cm-completionMatchedText': { fontWeight: '700', textDecoration: 'none' },
  '.cm-tooltip.cm-completionInfo': { padding: '0' },
  // With no room beside the list, the help goes on its far side, and never over the line.
  '.cm-completionInfo[class*=narrow]': {
    inset: '100% auto auto -1px !important',
    width: 'calc(100% + 2px) !important',
    maxWidth: 'none !important',
  },
  '.cm-tooltip-above .cm-completionInfo[class*=narrow]': {
    inset: 'auto auto 100% -1px !important',
  },
  '.cm-help': {
    maxWidth: 'min(26rem, 88vw)',
    padding: '0.5rem 0.7rem',
    font: '0.9rem/1.4 var(--font-ui)',
    '& code': { fontWeight: '700' },
    '& p, & pre': { margin: '0.3rem 0 0', whiteSpace: 'pre-wrap' },
    '& pre': { color: 'var(--ink-soft)' },
  },
});

/** A dropped file is for the page, and is not text to insert. */
const leaveFiles = EditorView.domEventHandlers({
  drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
});

export function createCellEditor(options: Options): CellEditor {
  const { language, otherSources } = options;
  const keys = cellKeys(options, showHelp(language, otherSources));
  const names = [{ autocomplete: completeNames(language, otherSources) }];
  const editor = createEditor({
    ...options,
    onrun: () => options.onrun('stay'),
    extensions: [
      keys.extension,
      autocompletion({ defaultKeymap: false, icons: false, interactionDelay: 0 }),
      EditorState.languageData.of(() => names),
      closeBrackets(),
      keymap.of(closeBracketsKeymap),
      shownHelp,
      leaveFiles,
      EditorView.scrollMargins.of(() => ({ top: BAR_HEIGHT })),
      theme,
    ],
  });
  const { view } = editor;
  return {
    ...editor,
    focus(at) {
      const ends = { start: 0, end: view.state.doc.length };
      const anchor = typeof at === 'object' ? view.posAtCoords(at, false) : at && ends[at];
      const selection = anchor === undefined ? undefined : { anchor };
      view.focus();
      view.dispatch({ selection, effects: setHelp.of(null), scrollIntoView: true });
      keys.takeTab();
    },
  };
}
