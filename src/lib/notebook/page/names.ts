import { nameIn } from '../../exercise/language.ts';
import type { Language } from '../../exercise/program.ts';
import type { FunctionHelp } from '../course/types.ts';

export interface DefinedName {
  readonly name: string;
  /** Of a function. */
  readonly parameters?: string;
}

const NAME = /[\p{L}_$][\p{L}\p{N}_$]*/gu;

/** Each has a function's name, its parameters, and a list of other names. */
const DEFINITIONS: Readonly<Record<Language, RegExp>> = {
  javascript:
    /^(?:(?:async )?function[ *]+([^\s(]+) ?\(([^)]{0,200})|(?:const|let|var|class) +([[{][^=\n]*|[^\s=;{:]+))/gmu,
  python:
    /^(?:def +([^\s(]+) ?\(([^)]{0,200})|class +([^\s(:]+)|(?:from \S+ )?import +(.+)|([\p{L}_][\p{L}\p{N}_, ]*)(?::[^=\n]+)?=(?!=))/gmu,
};

/** The names that a cell defines at its top level. It takes any text, finished or not. */
export function definedNames(source: string, language: Language): DefinedName[] {
  return [...source.matchAll(DEFINITIONS[language])].flatMap(([, name, parameters, ...lists]) => {
    if (name) return [{ name, parameters: parameters.replace(/\s+/g, ' ').trim() }];
    const list = lists.join('').replace(/#.*|[\w.]{1,80} as |\w{1,80} ?:/g, '');
    return (list.match(NAME) ?? []).map((each) => ({ name: each }));
  });
}

export const parametersIn = (language: Language, { parameters }: FunctionHelp): string =>
  parameters.map((parameter) => nameIn(language, parameter)).join(', ');

/** The name at the end of this text, and then those of the calls that are still open there. */
export function namesAround(text: string): string[] {
  const open: string[] = [];
  let last = '';
  const plain = text.replace(/"[^"\n]*"|'[^'\n]*'/g, '""');
  for (const [token] of plain.matchAll(/[\p{L}\p{N}_$]+|[^]/gu)) {
    if (token === '(') open.unshift(last);
    if (token === ')') open.shift();
    last = /^[\p{L}_$]/u.test(token) ? token : '';
  }
  return [last, ...open].filter(Boolean);
}
