import { files } from '../generated/functions-files.ts';
import { collect } from './collect.ts';
import { withName, type Definition } from './define.ts';
import type { CourseFunction } from './types.ts';

export const definitions: ReadonlyMap<string, Definition> = collect(files, 'functions');

/** All that a cell can call, by its name in JavaScript. */
export const courseFunctions: Record<string, CourseFunction> = Object.fromEntries(
  [...definitions].map(([name, definition]) => [name, withName(name, definition)]),
);
