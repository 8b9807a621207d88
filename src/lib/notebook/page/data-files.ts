import { nameIn } from '../../exercise/language.ts';
import type { Language } from '../../exercise/program.ts';

/** A line of code that reads a data file, in the way that its name suggests. */
export function readingLine(name: string, language: Language): string {
  const call = (reader: string, given: string): string => `${nameIn(language, reader)}(${given})`;
  const file = JSON.stringify(name);
  if (/\.[ct]sv$/i.test(name)) return call('showTable', call('readData', file));
  return call(/\.json$/i.test(name) ? 'readData' : 'readText', file);
}
