import { parse, type Program } from 'acorn';
import { toJavaScript } from '../../compile.ts';
import { faultAt, Stopped } from '../../faults.ts';

const NO_IMPORTS =
  'A notebook cannot import modules. The course’s functions are already here: help() lists them.';

export interface ParsedCell {
  /** Plain JavaScript, with every line where it was. */
  readonly script: string;
  readonly program: Program;
}

const parseCellScript = (script: string): Program =>
  parse(script, {
    ecmaVersion: 'latest',
    locations: true,
    preserveParens: true,
    allowAwaitOutsideFunction: true,
  });

function parses(script: string): boolean {
  try {
    return Boolean(parseCellScript(script));
  } catch {
    return false;
  }
}

/** Braces that end a cell are an object if they can be, as in a browser's console. */
function withLastObject(source: string): string {
  const start = [...source.matchAll(/^\s*\{/g), ...source.matchAll(/(^|; *)\{/gm)].at(-1);
  if (!start) return source;
  const at = start.index + start[0].length - 1;
  const [before, object] = [source.slice(0, at), source.slice(at).replace(/;\s*$/, '')];
  const wrapped = `${before};(${object}\n)`;
  return [`(${object}\n)`, before, wrapped].every(parses) ? wrapped : source;
}

/** Throws `Stopped` if the cell cannot be read. */
export function parseCell(source: string): ParsedCell {
  const imported = /^[ \t]*import[ \t]+[\w{*'"]/m.exec(source);
  if (imported && !parses(source)) {
    const line = source.slice(0, imported.index).split('\n').length;
    throw new Stopped(faultAt('syntax', line, NO_IMPORTS));
  }
  const script = toJavaScript(withLastObject(source));
  try {
    return { script, program: parseCellScript(script) };
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    throw new Stopped(faultAt('syntax', loc?.line, message.replace(/ \(\d+:\d+\)$/, '')));
  }
}
