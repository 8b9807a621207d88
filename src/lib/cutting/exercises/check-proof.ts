import { faultyProof, type ProofExercise, type ProofLine } from '../../exercise/faulty-proof.ts';
import { list } from '../../words.ts';
import { cutsNeeded, witnessOf } from '../algorithms/fewest-cuts.ts';
import { leftmostCuts } from '../algorithms/other-answers.ts';
import { levelWhere } from '../examples/levels.ts';
import type { Level } from '../level.ts';
import { hits, lowest, nameOf, touch, type Segment } from '../segment.ts';

const CUTS = 3;

const firstToStart = (level: Level): Segment => lowest(level, ({ start }) => start);

/** The first cut hits it, and it goes on as far as the second star. */
function bridgeOf(level: Level): Segment | undefined {
  const [first, second] = witnessOf(level);
  return level.find((segment) => hits(first.end, segment) && touch(segment, second));
}

/** The drawing must show every false line to be false. */
function showsFaults(level: Level): boolean {
  if (cutsNeeded(level) !== CUTS || !bridgeOf(level)) return false;
  const [first] = witnessOf(level);
  const early = firstToStart(level);
  return early.start < first.start && early.end > first.end && leftmostCuts(level)[0] < first.end;
}

function linesAbout(level: Level): ProofLine[] {
  const stars = witnessOf(level);
  const [first, second] = stars.map((star) => nameOf(star));
  const cuts = stars.map(({ end }) => end);
  const bridge = nameOf(bridgeOf(level) ?? stars[0]);
  return [
    {
      text: `The cuts at ${list(cuts)} hit every segment, so the level needs at most ${CUTS} cuts.`,
      because: 'Every segment has a dot, and an answer that works shows that so many are enough.',
      faults: [
        {
          text: `The cuts at ${list(cuts)} hit every segment, so the level needs at least ${CUTS} cuts.`,
          because:
            'Cuts that work show only that so many are enough. Ten cuts could hit every segment too.',
        },
      ],
    },
    {
      text: 'Each cut is at the end of a star. Of the segments that earlier cuts missed, that star ends first.',
      because: `That is the rule for placing the cuts. For example, nothing ends before ${first}.`,
      faults: [
        {
          text: 'Each cut is at the end of a star. Of the segments that earlier cuts missed, that star starts first.',
          because: `${nameOf(firstToStart(level))} starts before the first star, ${first}.`,
        },
      ],
    },
    {
      text: 'A cut misses the next star, and that star never ends before the cut. So it starts after the cut.',
      because: 'A segment that a cut misses lies all to its left or all to its right.',
      faults: [
        {
          text: 'A cut misses the next star, and any segment that a cut misses must start after that cut.',
          because: `The cut at ${cuts[1]} misses ${first}, which starts before it.`,
        },
        {
          text: 'A cut misses the next star. So that star starts after the end of each segment that the cut hits.',
          because: `The cut at ${cuts[0]} hits ${bridge}, which has not ended before ${second} starts.`,
        },
      ],
    },
    {
      text: 'Each star starts after the star before it has ended, so no star touches any other star.',
      because: 'The stars lie one after another, and their bands do not meet.',
      faults: [
        {
          text: 'Each star starts after the star before it has ended, so no segment touches two stars.',
          because: `${bridge} touches both ${first} and ${second}.`,
        },
      ],
    },
    {
      text: `Wherever a cut goes, it hits at most one star. So the stars alone need at least ${CUTS} cuts.`,
      because: 'A cut that hit two stars would be a point that they share.',
      faults: [
        {
          text: `Wherever a cut goes, it hits at least one star. So the stars alone need at least ${CUTS} cuts.`,
          because:
            'A cut can miss every star. What matters is that no cut can hit two stars at once.',
        },
      ],
    },
    {
      text: `Adding segments never lowers the number of cuts needed. So the whole level needs at least ${CUTS}.`,
      because: 'Cuts that clear the whole level must also clear the stars.',
      faults: [
        {
          text: `Adding segments never changes the number of cuts needed. So the whole level needs at least ${CUTS}.`,
          because: `${first} alone needs one cut. Add ${second}, and you need two.`,
        },
      ],
    },
    {
      text: `So ${CUTS} cuts are enough, and fewer are not. No other answer has fewer cuts than ours.`,
      because: `“At most ${CUTS}” and “at least ${CUTS}” leave only one number.`,
      faults: [
        {
          text: `So ${CUTS} cuts are enough, and fewer are not. No other answer has as few cuts as ours.`,
          because: `Cuts at ${list(leftmostCuts(level))} also hit every segment.`,
        },
      ],
    },
  ];
}

export const checkProof: ProofExercise<Level> = faultyProof(
  'cutting-check-proof',
  'Check the proof about stars',
  (random) => {
    const level = levelWhere(random.seed(), 6, showsFaults);
    return {
      example: level,
      claim: `Nobody can hit all these segments with fewer than the ${CUTS} cuts shown. Here, “a star” is a segment with a star.`,
      lines: linesAbout(level),
      hint: 'Try each line on the drawing. Look closely at small words, such as “least”, “most” and “any”.',
    };
  },
);
