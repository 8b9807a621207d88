import { files } from '../generated/functions-files.ts';
import { breakMyRule } from './break-my-rule.ts';
import { charts } from './charts.ts';
import { choice, slider } from './controls.ts';
import { data } from './data.ts';
import { collect } from './collect.ts';
import { withName, type Definition } from './define.ts';
import { stepThrough } from './step-through.ts';
import { showTable } from './table.ts';
import type { CourseFunction } from './types.ts';

const general = { showTable, ...charts, slider, choice, stepThrough, breakMyRule, ...data };

export const definitions: ReadonlyMap<string, Definition> = collect(
  { general: { functions: general }, ...files },
  'functions',
);

/** All that a cell can call, by its name in JavaScript. */
export const courseFunctions: Record<string, CourseFunction> = Object.fromEntries(
  [...definitions].map(([name, definition]) => [name, withName(name, definition)]),
);
