import { nameIn } from '../../exercise/language.ts';
import type { FunctionHelp } from './types.ts';

export type HelpEntry = Omit<FunctionHelp, 'group'>;

/**
 * `signature` is such as "randomLevel(size, seed)". Without `python`, the example is the same in
 * both languages, but for its names.
 */
export function entry(
  signature: string,
  summary: string,
  javascript: string,
  python = javascript.replace(/\b[a-z]\w*(?=\()/g, (name) => nameIn('python', name)),
): HelpEntry {
  const [name, ...parameters] = signature.split(/[(), ]+/).filter(Boolean);
  return { name, parameters, summary, example: { javascript, python } };
}
