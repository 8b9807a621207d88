// What to show of an output that another program wrote.
import { formatNumber } from '../../words.ts';
import { fieldsOf, joinLines, type Fields } from '../ipynb/format.ts';

export interface StoredView {
  readonly as: 'text' | 'warning' | 'error' | 'html' | 'markdown' | 'picture' | 'nothing';
  /** Of a picture, its `data:` address. */
  readonly text: string;
  readonly alt?: string;
  readonly note?: string;
}

const LONGEST = { text: 50_000, html: 1_000_000 };
const PICTURES = ['image/svg+xml', 'image/png', 'image/jpeg', 'image/gif', 'image/webp'];
const PROGRAM = /javascript|widget|plotly|vega|bokeh/;
const NOT_RUN = 'This output is a program, such as a widget. Programs in outputs are not run here.';

// eslint-disable-next-line no-control-regex
const TERMINAL_CODE = /\u001b(?:\[[0-?]*[ -/]*[@-~]|\][^\u0007\u001b]*(?:\u0007|\u001b\\)?)?/g;

/** Text as a terminal leaves it: without its colour codes, and with each redrawn line once. */
export function asTerminalShows(text: string): string {
  return text
    .replace(TERMINAL_CODE, '')
    .split('\n')
    .map((line) => line.split('\r').reduce((shown, over) => over + shown.slice(over.length), ''))
    .join('\n');
}

function plain(as: StoredView['as'], text: string): StoredView {
  const more = text.length - LONGEST.text;
  const note = more > 0 ? `${formatNumber(more)} more characters are not shown.` : undefined;
  return { as, text: asTerminalShows(text.slice(0, LONGEST.text)), note };
}

/** The `data:` address of the picture in an output's or an attachment's forms, if it has one. */
export function pictureIn(forms: Fields): string | undefined {
  for (const type of PICTURES) {
    const data = joinLines(forms[type]);
    if (data === undefined) continue;
    if (!data.includes('<')) return `data:${type};base64,${data.replace(/[^\w+/=]/g, '')}`;
    const escaped = data.replace(/[%#\t\n\r]/g, encodeURIComponent);
    return `data:${type};charset=utf-8,${escaped}`;
  }
  return undefined;
}

function richView(forms: Fields): StoredView {
  const [html, markdown, latex, text] = ['html', 'markdown', 'latex', 'plain'].map((type) =>
    joinLines(forms[`text/${type}`]),
  );
  const picture = pictureIn(forms);
  if (picture) return { as: 'picture', text: picture, alt: text?.slice(0, 200) };
  if (Object.keys(forms).some((type) => PROGRAM.test(type))) {
    return { ...plain('text', text ?? ''), note: NOT_RUN };
  }
  if (html && html.length <= LONGEST.html) {
    return { as: 'html', text: html, note: /<(script|iframe)/i.test(html) ? NOT_RUN : undefined };
  }
  if (markdown) return { as: 'markdown', text: markdown };
  if (latex) return { as: 'markdown', text: /\$|\\begin/.test(latex) ? latex : `$$${latex}$$` };
  if ('application/json' in forms) {
    return plain('text', JSON.stringify(forms['application/json'], null, 2));
  }
  if (text !== undefined) return plain('text', text);
  return {
    as: 'nothing',
    text: '',
    note: 'This output cannot be shown here. It stays in the file.',
  };
}

export function viewOfStored(output: Fields): StoredView {
  const { output_type: type, name, text, traceback, ename, evalue, data } = output;
  if (type === 'stream')
    return plain(name === 'stderr' ? 'warning' : 'text', joinLines(text) ?? '');
  if (type !== 'error') return richView(fieldsOf(data));
  const strings = (all: unknown[]): string[] => all.filter((each) => typeof each === 'string');
  const lines = strings(Array.isArray(traceback) ? traceback : []);
  return plain('error', lines.join('\n') || strings([ename, evalue]).join(': '));
}
