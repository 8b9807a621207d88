import type { AnyNode } from 'acorn';
import { transform } from 'sucrase';
import { MAX_PROGRAM_LENGTH } from '../lib/exercise/program.ts';
import { formatNumber } from '../lib/words.ts';
import { faultAt, Stopped } from './faults.ts';
import { contains, parseScript } from './syntax.ts';

/** `new Set<string>(keys)` also parses as two comparisons, which nobody means. */
const isNewWithType = (node: AnyNode): boolean =>
  node.type === 'BinaryExpression' &&
  node.operator === '<' &&
  node.left.type === 'NewExpression' &&
  node.left.end === node.left.callee.end;

function isJavaScript(script: string): boolean {
  try {
    return !contains(parseScript(script), isNewWithType);
  } catch {
    return false;
  }
}

export function compile(source: string): string {
  if (source.length > MAX_PROGRAM_LENGTH) {
    const message = `A program may have at most ${formatNumber(MAX_PROGRAM_LENGTH)} characters.`;
    throw new Stopped({ kind: 'syntax', message });
  }
  return toJavaScript(source);
}

/** Strips `export`, and the types of what is not JavaScript. Every line stays where it was. */
export function toJavaScript(source: string): string {
  if (isJavaScript(source)) return source;
  const script = source.replace(/^([ \t]*)export (default )?/gm, '$1');
  if (script !== source && isJavaScript(script)) return script;
  try {
    return transform(script, { transforms: ['typescript'], disableESTransforms: true }).code;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const reason = `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`;
    throw new Stopped(faultAt('syntax', loc?.line, reason));
  }
}
