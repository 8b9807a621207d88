import type { Language } from '../../exercise/program.ts';
import { isRecord } from '../is-record.ts';

/** Of what Solvable adds to a file: `metadata.solvable`, and outputs of type `OUTPUT_TYPE`. */
export const ADDITIONS_VERSION = 1;
export const OUTPUT_TYPE = 'application/vnd.solvable.output+json';

export type Fields = Readonly<Record<string, unknown>>;

export const fieldsOf = (value: unknown): Fields => (isRecord(value) ? value : {});

export const without = (fields: Fields, ...names: string[]): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));

/** Jupyter stores text whole, or as a list of lines with their ends. */
export function joinLines(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  const isLines = Array.isArray(value) && value.every((line) => typeof line === 'string');
  return isLines ? value.join('') : undefined;
}

export const splitLines = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

/** The language as the file names it. A file that names none is taken for Python. */
export function namedLanguage(metadata: Fields): string {
  const [kernel, info] = [fieldsOf(metadata.kernelspec), fieldsOf(metadata.language_info)];
  const names = [kernel.language, info.name, kernel.name];
  return names.find((name): name is string => typeof name === 'string' && name !== '') ?? 'python';
}

export function languageOf(metadata: Fields): Language | undefined {
  const name = namedLanguage(metadata);
  if (/^\s*(i?python[\d.]*|pyodide)\s*$/i.test(name)) return 'python';
  return /^\s*(i?javascript|js|node(js)?)\s*$/i.test(name) ? 'javascript' : undefined;
}
