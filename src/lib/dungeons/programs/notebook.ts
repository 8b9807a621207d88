import type { Program } from '../../exercise/language.ts';
import { joinFiles } from '../../listing.ts';
import type { FloorPlan } from '../floor-plan.ts';
import { roomList } from './arguments.ts';
import javascript from './generated/notebook.js.ts';
import python from './generated/notebook.py.ts';
import javascriptRules from './generated/rules.js.ts';
import pythonRules from './generated/rules.py.ts';

export const notebook: Program = {
  functionName: 'shortestRoute',
  sources: {
    javascript: joinFiles('javascript', [javascript, javascriptRules]),
    python: joinFiles('python', [python, pythonRules]),
  },
};

export const notebookArgs = (plan: FloorPlan): unknown[] => [roomList(plan), plan.start];
