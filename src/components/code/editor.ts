import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { Compartment, type Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Language } from '$lib/exercise/program.ts';
import { hangingIndent, plainPunctuation } from './editor-extensions.ts';

export interface Editor {
  show(source: string): void;
  /** Marks the line of a fault, or none. */
  markLine(line: number | undefined): void;
  focus(): void;
  readonly view: EditorView;
  destroy(): void;
}

interface Options {
  parent: HTMLElement;
  language: Language;
  source: string;
  onchange(source: string): void;
  onrun(): void;
  label?: string;
  /** These come first, so their keys win, and they decide what Tab does. */
  extensions?: Extension;
}

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--waiting)', fontWeight: '600' },
  { tag: tags.comment, color: 'var(--ink-soft)' },
  { tag: [tags.string, tags.number, tags.bool, tags.null], color: 'var(--current)' },
  { tag: tags.typeName, color: 'var(--done)' },
]);

const theme = EditorView.theme({
  '&.cm-focused': { outline: '2.5px solid var(--accent)', borderRadius: 'var(--radius)' },
  '.cm-scroller': { fontFamily: 'var(--font-code)', lineHeight: '1.55' },
  '.cm-content': { caretColor: 'var(--ink)', padding: '0.7rem 0' },
  '.cm-fault': { background: 'var(--rejected-wash)', boxShadow: 'inset 3px 0 var(--rejected)' },
  '.cm-gutters': { background: 'none', border: 'none', color: 'var(--ink-soft)' },
});

const LANGUAGE_SUPPORT: Record<Language, () => Extension> = {
  javascript: () => javascript({ typescript: true }),
  python: () => [python(), indentUnit.of('    ')],
};

/** Only Python needs Tab to indent. There, Escape and then Tab leaves the editor. */
const tabKey = (language: Language): Extension =>
  language === 'python' ? keymap.of([indentWithTab]) : [];

const faultLine = Decoration.line({ class: 'cm-fault' });

export function createEditor(options: Options): Editor {
  const { parent, language, source, onchange, onrun, label = 'Your code' } = options;
  let isShowing = false;
  const marked = new Compartment();
  const view = new EditorView({
    parent,
    doc: source,
    extensions: [
      options.extensions ?? tabKey(language),
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      LANGUAGE_SUPPORT[language](),
      marked.of([]),
      hangingIndent,
      plainPunctuation,
      syntaxHighlighting(colours),
      theme,
      keymap.of([
        { key: 'Mod-Enter', run: () => (onrun(), true) },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': label, translate: 'no' }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !isShowing) onchange(state.doc.toString());
      }),
    ],
  });
  return {
    view,
    focus: () => view.focus(),
    markLine(line) {
      const mark = EditorView.decorations.compute(['doc'], ({ doc }) =>
        line && line <= doc.lines
          ? Decoration.set(faultLine.range(doc.line(line).from))
          : Decoration.none,
      );
      view.dispatch({ effects: marked.reconfigure(mark) });
    },
    destroy: () => view.destroy(),
    show(text) {
      if (text === view.state.doc.toString()) return;
      isShowing = true;
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
      isShowing = false;
    },
  };
}
