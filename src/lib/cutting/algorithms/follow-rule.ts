import { finish, type Steps } from '../../trace.ts';
import { RULES, type Choice, type Rule, type RuleId } from './rules.ts';
import { hits, type Segment } from '../segment.ts';

export interface RuleStep {
  readonly label: 'begin' | 'choose' | 'cut' | 'done';
  readonly remaining: readonly Segment[];
  readonly cuts: readonly number[];
  readonly choice?: Choice;
}

export function* followRule(segments: readonly Segment[], rule: Rule): Steps<RuleStep, number[]> {
  let cuts: number[] = [];
  let remaining = segments;
  yield { label: 'begin', remaining, cuts };
  while (remaining.length > 0) {
    const choice = rule.choose(remaining);
    yield { label: 'choose', remaining, cuts, choice };
    cuts = [...cuts, choice.cut];
    remaining = remaining.filter((segment) => !hits(choice.cut, segment));
    yield { label: 'cut', remaining, cuts, choice };
  }
  yield { label: 'done', remaining, cuts };
  return cuts;
}

export const cutsByRule = (segments: readonly Segment[], id: RuleId): number[] =>
  finish(followRule(segments, RULES[id]));
