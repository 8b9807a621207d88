import type { Program } from '../../exercise/language.ts';
import type { FloorPlan } from '../floor-plan.ts';
import { prepare } from '../prepared-dungeon.ts';
import javascript from './generated/notebook.js.ts';
import python from './generated/notebook.py.ts';

export function notebookArgs(plan: FloorPlan): unknown[] {
  const rooms = [...prepare(plan).rooms.values()].map((room) => ({
    name: room.name,
    exits: room.exits.map(({ to, needs = [], spends = false }) => ({ to, needs, spends })),
    keys: room.keys,
    locked: room.locked,
    smallKeys: room.smallKeys ?? 0,
    goal: room.goal ?? false,
  }));
  return [rooms, plan.start];
}

export const notebook: Program = { functionName: 'shortestRoute', sources: { javascript, python } };
