import { count } from '../../words.ts';
import { crowdAt } from '../algorithms/crowds.ts';
import type { RuleStep } from '../algorithms/follow-rule.ts';
import { RULES, type Choice, type RuleId } from '../algorithms/rules.ts';
import { nameOf, type Ends, type Segment } from '../segment.ts';
import { showPosition, showPositions, type Unit } from '../unit.ts';
import { few } from './phrases.ts';

const BECAUSE: Partial<Record<RuleId, string>> = {
  shortest: 'is the shortest left',
  'starts-first': 'starts first',
  'ends-first': 'ends first',
};

export function explainChoice(
  rule: RuleId,
  remaining: readonly Segment[],
  choice: Choice,
  ends?: Ends,
  unit?: Unit,
): string {
  const at = showPosition(choice.cut, unit);
  const { cut, segment } = choice;
  return segment
    ? `${nameOf(segment, ends, unit)} ${BECAUSE[rule]}, so the cut goes at its ${ends === 'exclusive' ? 'last point' : 'end'}, ${at}.`
    : `A cut at ${at} hits ${count(crowdAt(remaining, cut), 'segment')}, and no point does better.`;
}

export function narrateRule(
  step: RuleStep,
  rule: RuleId,
  best: readonly number[],
  ends?: Ends,
  unit?: Unit,
): string {
  const { label, remaining, cuts, choice } = step;
  if (label === 'begin') return `This rule always cuts at ${RULES[rule].where}.`;
  if (label === 'choose' && choice) return explainChoice(rule, remaining, choice, ends, unit);
  if (label === 'cut')
    return `The cut at ${showPosition(cuts[cuts.length - 1], unit)} leaves ${count(remaining.length, 'segment')}.`;
  const used = `The rule used ${count(cuts.length, 'cut')}`;
  return cuts.length > best.length
    ? `${used}, but ${best.length} would do: at ${few(showPositions(best, unit))}, on the dashed ${best.length > 1 ? 'lines' : 'line'}.`
    : `${used}. On this level, nobody can do better.`;
}
