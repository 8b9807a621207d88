import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { beatsOf } from '../../../src/lib/layering/elsewhere/instructions.ts';
import { countDesigns } from '../../../src/lib/layering/elsewhere/necklaces.ts';
import { beadShop, SHOP_WINDOW } from '../../../src/lib/layering/exercises/bead-shop.ts';
import { fastChip } from '../../../src/lib/layering/exercises/fast-chip.ts';
import { magicSchool } from '../../../src/lib/layering/exercises/magic-school.ts';
import { seeds } from './support.ts';

/** Whether any timetable fits, by trying them all. `fixed` gives some courses their terms. */
function fits(needs, terms, fixed = {}, plan = []) {
  const course = plan.length;
  if (course === needs.length) return true;
  const options = course in fixed ? [fixed[course]] : seeds(terms).map((at) => at + 1);
  return options.some(
    (term) =>
      (term === 0 || needs[course].every((each) => plan[each] < term)) &&
      fits(needs, terms, fixed, [...plan, term]),
  );
}

test('the school’s answers agree with a search of the timetables', () => {
  const mistakes = new Set();
  for (const school of seeds(25).map(magicSchool.generate)) {
    const { needs, dreaded, offered } = school;
    const terms = seeds(10).find((each) => fits(needs, each));
    const possible = seeds(terms + 1).filter(
      (term) => term > 0 && fits(needs, terms, { [dreaded]: term }),
    );
    const saving = offered.filter((course) => fits(needs, terms - 1, { [course]: 0 }));
    expect(possible.length).toBeGreaterThan(1);
    const answers = [terms, possible.at(-1), ...saving];
    expect(answers).toHaveLength(3);
    answers.forEach((answer, turn) => {
      const verdicts = seeds(10).map((move) =>
        magicSchool.judge(school, answers.slice(0, turn), move),
      );
      expect(seeds(10).filter((move) => verdicts[move].right)).toEqual([answer]);
      for (const { mistake } of verdicts) mistakes.add(mistake);
    });
  }
  expect(mistakes).toEqual(new Set([undefined, ...Object.keys(magicSchool.mistakes)]));
});

/** What each variable ends as, in terms of the values at the start. */
function run(lines) {
  const values = {};
  for (const { changes, reads } of lines)
    values[changes] = `(${reads.map((each) => values[each] ?? each)})`;
  return values;
}

test('the chip’s beats keep the program’s result, are the earliest, and always hold the twist', () => {
  for (const lines of seeds(40).map(fastChip.generate)) {
    const beats = [];
    for (const line of lines) {
      const disturbs = (a, b) => a.changes === b.changes || b.reads.includes(a.changes);
      const isSafe = (beat) =>
        beats.every(
          (other, at) => other < beat || !(disturbs(line, lines[at]) || disturbs(lines[at], line)),
        );
      beats.push(seeds(8).find((beat) => beat > 0 && isSafe(beat)));
    }
    expect(beatsOf(lines)).toEqual(beats);
    const backwardsInEachBeat = [...lines.keys()].sort((a, b) => beats[a] - beats[b] || b - a);
    expect(run(backwardsInEachBeat.map((at) => lines[at]))).toEqual(run(lines));
    const mistakes = beats.slice(2).flatMap((beat, turn) => {
      const judge = (move) => fastChip.judge(lines, beats.slice(2, 2 + turn), move);
      const choices = fastChip.choices(lines, beats.slice(2, 2 + turn));
      expect(choices.filter((move) => judge(move).right)).toEqual([beat]);
      return choices.map((move) => judge(move).mistake);
    });
    expect(mistakes).toContain('shared-read');
  }
});

test('designs are counted as a comparison of every pair counts them', async () => {
  const isSame = (a, b) =>
    a.length === b.length && [b, [...b].reverse().join('')].some((way) => (a + a).includes(way));
  const necklace = fc.string({ unit: fc.constantFrom(...'RGB'), minLength: 1, maxLength: 5 });
  await fc.assert(
    fc.property(fc.array(necklace, { maxLength: 30, size: 'max' }), (necklaces) => {
      const firsts = necklaces.filter((a, at) => necklaces.findIndex((b) => isSame(a, b)) === at);
      expect(countDesigns(necklaces)).toBe(firsts.length);
    }),
  );
  expect(countDesigns(beadShop.growth.input(64))).toBe(64);
});

test('a wrong count of designs is shown the pair that it got wrong', () => {
  expect(beadShop.judge(SHOP_WINDOW, 2).right).toBe(true);
  expect(beadShop.judge(SHOP_WINDOW, 3).message).toContain('RRGBY and GRRYB are the same design');
  expect(beadShop.judge(SHOP_WINDOW, 1).message).toContain('RRGBY and RGRBY have the same beads');
  expect(beadShop.judge(SHOP_WINDOW, '2').mistake).toBe('shape');
});
