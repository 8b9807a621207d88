import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from '@codemirror/language';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';

export interface Editor {
  show(source: string): void;
  destroy(): void;
}

interface Options {
  parent: HTMLElement;
  source: string;
  onchange(source: string): void;
  onrun(): void;
}

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--waiting)', fontWeight: '600' },
  { tag: tags.comment, color: 'var(--ink-soft)' },
  { tag: [tags.string, tags.number, tags.bool], color: 'var(--current)' },
  { tag: tags.typeName, color: 'var(--done)' },
]);

const theme = EditorView.theme({
  '&.cm-focused': { outline: '2.5px solid var(--accent)', borderRadius: 'var(--radius)' },
  '.cm-scroller': { fontFamily: 'var(--font-code)', lineHeight: '1.55' },
  '.cm-content': { caretColor: 'var(--ink)', padding: '0.7rem 0' },
  '.cm-gutters': { background: 'none', border: 'none', color: 'var(--ink-soft)' },
});

/** Tab is left unbound, so that the keyboard can always leave. */
export function createEditor({ parent, source, onchange, onrun }: Options): Editor {
  let isShowing = false;
  const view = new EditorView({
    parent,
    doc: source,
    extensions: [
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      javascript({ typescript: true }),
      syntaxHighlighting(colours),
      theme,
      keymap.of([
        { key: 'Mod-Enter', run: () => (onrun(), true) },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'Your code' }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !isShowing) onchange(state.doc.toString());
      }),
    ],
  });
  view.focus();
  return {
    destroy: () => view.destroy(),
    show(text) {
      if (text === view.state.doc.toString()) return;
      isShowing = true;
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
      isShowing = false;
    },
  };
}
