import * as v from 'valibot';
import { InputError } from '../../input-error.ts';
import { checked } from '../../schema.ts';
import { packToken, unpackToken } from '../../token.ts';
import { fieldsOf } from '../ipynb/format.ts';
import type { Cell, Notebook } from '../notebook.ts';
import { notebookSchema } from '../schema.ts';

const VERSION = 1;
/** Browsers take far more, but mail and chat programs do not. */
export const LONGEST_TOKEN = 16_000;
/** No real text shrinks from this to a link, so it is not worth packing. */
const LONGEST_JSON = 500_000;

function inLink(cell: Cell, at: number): Cell {
  const { attachments } = fieldsOf(cell.unknown);
  const common = { id: String(at), source: cell.source };
  return cell.type === 'code'
    ? { ...common, type: 'code', choices: cell.choices, outputs: [] }
    : { ...common, type: cell.type, unknown: attachments ? { attachments } : undefined };
}

const linked = ({ language, cells, files }: Notebook, name: string): unknown => ({
  version: VERSION,
  name,
  notebook: { language, cells: cells.map(inLink), files },
});

/** The cells, settings and data, without outputs. */
export const tokenOf = (notebook: Notebook, name: string): string =>
  packToken(linked(notebook, name));

/** Nothing if the notebook is too large for a link. */
export function shortTokenOf(notebook: Notebook, name: string): string | undefined {
  if (JSON.stringify(linked(notebook, name)).length > LONGEST_JSON) return undefined;
  const token = tokenOf(notebook, name);
  return token.length > LONGEST_TOKEN ? undefined : token;
}

export function readToken(token: string): { notebook: Notebook; name: string } {
  const state = unpackToken(token, 'This link');
  if (Number(fieldsOf(state).version) > VERSION) {
    throw new InputError('This link needs a newer Solvable.');
  }
  const schema = v.object({ name: v.string(), notebook: notebookSchema });
  const { name, notebook } = checked(schema, state, 'This link');
  return { name, notebook: { ...notebook, cells: notebook.cells.map(inLink) } };
}
