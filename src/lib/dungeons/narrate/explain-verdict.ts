import { count, formatNumber } from '../../words.ts';
import { hasNothingToDo } from '../algorithms/budget.ts';
import { describeReason } from './describe-reason.ts';
import type { Dungeon, Setup } from '../dungeon.ts';
import { MAX_STATES } from '../algorithms/fast/search.ts';
import { prepare } from '../prepared-dungeon.ts';
import type { Analysis } from '../algorithms/solve.ts';

const LIMIT = `the limit of ${formatNumber(MAX_STATES)} states or 500 MB`;

/** Empty if nobody can get stuck. */
export function explainGettingStuck({ canGetStuck, losingRoute }: Analysis): string[] {
  if (canGetStuck === null) return [`Whether a player can get stuck is hidden past ${LIMIT}.`];
  if (!canGetStuck) return [];
  const route = losingRoute ? [`The quickest way to get stuck: ${losingRoute.join(' → ')}`] : [];
  return ['A player can get stuck: after some moves, no route wins.', ...route];
}

/** Plain lines: the verdict, and then the route, the reason or the limit that was passed. */
export function explainVerdict(
  dungeon: Dungeon,
  setup: Setup & { route?: boolean },
  analysis: Analysis,
): string[] {
  const { verdict, route } = analysis;
  if (verdict === 'too-large') return [`Too large to decide: the search passed ${LIMIT}.`];
  if (verdict === 'unsolvable') return ['Unsolvable.', ...describeReason(prepare(dungeon, setup))];

  if (hasNothingToDo(prepare(dungeon, setup))) {
    return ['Solvable.', 'Nothing is locked and there is no goal, so there is nothing to do.'];
  }

  const lines = route
    ? [`Solvable in ${count(route.length - 1, 'move')}.`, `Route: ${route.join(' → ')}`]
    : ['Solvable.'];
  if (!route && setup.route !== false) lines.push(`Finding a shortest route would pass ${LIMIT}.`);
  return [...lines, ...explainGettingStuck(analysis)];
}
