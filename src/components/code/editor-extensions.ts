import { countColumn } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';

const DEEPEST_HANG = 22;

/** A wrapped line hangs to the right of its own indentation, which in Python carries meaning. */
export const hangingIndent = EditorView.decorations.compute(['doc'], ({ doc, tabSize }) =>
  Decoration.set(
    Array.from({ length: doc.lines }, (_, index) => {
      const { from, text } = doc.line(index + 1);
      const indent = countColumn(text, tabSize, text.length - text.trimStart().length);
      const hang = Math.min(indent + 2, DEEPEST_HANG);
      const style = `padding-left: calc(6px + ${hang}ch); text-indent: -${hang}ch`;
      return Decoration.line({ attributes: { style } }).range(from);
    }),
  ),
);

// A tablet's keyboard types these for plain quotes, and turns two hyphens into the long dash.
const PLAIN = new Map(
  Object.entries({
    '“': '"',
    '”': '"',
    '„': '"',
    '‘': "'",
    '’': "'",
    '–': '-',
    '—': '--',
    '…': '...',
  }),
);

export const plainPunctuation = EditorView.inputHandler.of((view, from, to, typed) => {
  const insert = PLAIN.get(typed);
  if (insert === undefined) return false;
  const selection = { anchor: from + insert.length };
  view.dispatch({ changes: { from, to, insert }, selection, userEvent: 'input.type' });
  return true;
});
