import type { Fault, Language } from '$lib/exercise/program.ts';

/** Looks for curly quotes and long dashes in code that would not run. */
export async function findFix(language: Language, source: string): Promise<Fault | undefined> {
  if (!/\P{ASCII}/u.test(source)) return undefined;
  const finder =
    language === 'python'
      ? import('../../../interpreter/python/punctuation.ts')
      : import('../../../interpreter/punctuation.ts');
  return (await finder.catch(() => undefined))?.punctuationFault(source);
}
