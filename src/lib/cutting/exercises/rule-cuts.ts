import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { count } from '../../words.ts';
import { crowdAt } from '../algorithms/crowds.ts';
import { cutsNeeded } from '../algorithms/fewest-cuts.ts';
import { cutsByRule } from '../algorithms/follow-rule.ts';
import { levelWhere } from '../examples/levels.ts';
import type { Level } from '../level.ts';
import { explainChoice } from '../narrate/rule.ts';
import { RULE_IDS, RULES, type RuleId } from '../algorithms/rules.ts';
import { hits, uncut } from '../segment.ts';
import { anyPoint, pointSchema, pointsOnOffer } from './shared/moves.ts';

export interface RuleOnLevel {
  readonly rule: RuleId;
  readonly level: Level;
}

const USED = 4;

/** Whether the rule could cut here, with its ties broken in any way. */
function couldCut(rule: RuleId, left: Level, at: number): boolean {
  const chosen = RULES[rule].choose(left);
  if (!chosen.segment) return crowdAt(left, at) === crowdAt(left, chosen.cut);
  const rival = chosen.segment;
  return left.some((each) => each.end === at && RULES[rule].choose([each, rival]).segment === each);
}

export const ruleCuts: StepExercise<RuleOnLevel, number> = {
  id: 'cutting-rule-cuts',
  kind: 'predict',
  title: 'Think like a bad rule',
  mistakes: {
    'other-rule': 'Followed a different rule',
    misread: 'Cut where no rule would',
  },
  move: pointSchema,
  ...anyPoint,
  generate(seed) {
    const random = createRandom(seed);
    const rule = random.pick(['busiest', 'shortest', 'starts-first'] as const);
    const loses = (level: Level): boolean =>
      cutsNeeded(level) === USED - 1 && cutsByRule(level, rule).length === USED;
    return { rule, level: levelWhere(random.seed(), 8, loses) };
  },
  prompt: ({ rule }) =>
    `A program always cuts at ${RULES[rule].where}, among those still left. Say where it cuts, even if that is a bad place. If two places are equally good for the rule, either is right.`,
  question: (_instance, done) => `Where does its cut ${done.length + 1} go?`,
  openQuestion: (_, done) => `Where does its cut ${done.length + 1} go?`,
  choices({ rule, level }, done) {
    const left = uncut(level, done);
    if (left.length === 0) return [];
    const rivals = RULE_IDS.map((id) => RULES[id].choose(left).cut);
    return pointsOnOffer(RULES[rule].choose(left).cut, rivals, level);
  },
  judge({ rule, level }, done, move) {
    const left = uncut(level, done);
    if (couldCut(rule, left, move)) {
      const isLast = left.every((segment) => hits(move, segment));
      const tally = ` That makes ${count(done.length + 1, 'cut')}, and the fewest is ${cutsNeeded(level)}.`;
      const choice = RULES[rule].choose(left);
      const reason =
        choice.cut === move ? explainChoice(rule, left, choice) : 'That is one side of a tie.';
      return right(`Yes. ${reason}${isLast ? tally : ''}`);
    }
    const other = RULE_IDS.find((id) => couldCut(id, left, move));
    const ours = `This program looks for ${RULES[rule].where}.`;
    return other
      ? wrong('other-rule', `That is ${RULES[other].where}. ${ours}`)
      : wrong('misread', `A cut at ${move} hits ${count(crowdAt(left, move), 'segment')}. ${ours}`);
  },
  modelMove({ rule, level }, done) {
    const left = uncut(level, done);
    return left.length > 0 ? RULES[rule].choose(left).cut : undefined;
  },
  describe: (_instance, _done, move) => `At ${move}`,
  hints: ({ rule }) => [
    'Melted segments no longer count. Look only at those that are left.',
    rule === 'busiest'
      ? 'Run a finger down from each of the choices, and count the segments that it crosses.'
      : 'First find the segment that the rule picks. The cut goes at its right-hand tip.',
  ],
};
