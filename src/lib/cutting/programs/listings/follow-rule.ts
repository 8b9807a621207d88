import { defineListing, type Listing } from '../../../listing.ts';
import type { RuleId } from '../../algorithms/rules.ts';
import type { Level } from '../../level.ts';
import javascript from './generated/follow-rule.js.ts';
import pseudocode from './generated/follow-rule.pseudo.ts';
import python from './generated/follow-rule.py.ts';

const text = defineListing('followRule', {
  pseudocode,
  javascript: [javascript],
  python: [python],
});

export function followRuleListing(level: Level, rule: RuleId): Listing {
  return { ...text, args: () => [level, rule] };
}
