import { describeReason } from '../narrate/describe-reason.ts';
import type { Dungeon } from '../dungeon.ts';
import { prepare } from '../prepared-dungeon.ts';
import { findReason, type Reason } from './reason.ts';
import { bestPath, explore, type State } from './state-search.ts';

/** It has a path or a reason, or neither if there are too many states for a figure. */
export interface Answer {
  readonly path?: readonly State[];
  readonly reason?: Reason;
  readonly whyNot: readonly string[];
}

export function findAnswer(dungeon: Dungeon): Answer {
  const prepared = prepare(dungeon);
  const reason = findReason(prepared);
  const search = reason.solved ? explore(prepared) : { states: [], complete: true };
  const path = bestPath(search);
  if (path) return { path, whyNot: [] };
  if (search.complete) return { reason, whyNot: describeReason(prepared, reason) };
  return { whyNot: ['This has too many states for a figure. The sandbox searches further.'] };
}
