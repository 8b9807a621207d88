import * as v from 'valibot';
import { findRevision } from '../../src/lib/exercise/every-revision.ts';
import { workedAnswer } from '../../src/lib/exercise/replay.ts';
import { modelTries } from './students.ts';

/** A sweep that sorts by start, signed in every way that a student might. */
export const SIGNED = {
  javascript: `// Zoë Quill, 9B
function fewestCuts(segments) {
  const author = "by Ziggy"; /* Ziggy was here */
  const zoeCuts = [];
  for (const s of [...segments].sort((a, b) => a.start - b.start)) {
    if (zoeCuts.length === 0 || s.start > zoeCuts.at(-1)) zoeCuts.push(s.end);
    console.log(\`Ziggy has \${zoeCuts.length}\`);
  }
  return zoeCuts;
}`,
  python: `def fewest_cuts(segments):
    """Written by
    Ziggy."""
    quill_cuts, last = [], float("-inf")  # Zoë
    for s in sorted(segments, key=lambda s: s["start"]):
        if s["start"] > last:
            last = s["end"]
            quill_cuts.append(last)
            print(f"Ziggy has {len(quill_cuts)}")
    return quill_cuts
`,
};

/** For `student`: one wrong try at any exercise, as late as there is one, and then the right ones. */
export function triesWithSlip(id, seed, revision = 1) {
  const exercise = findRevision(id, revision);
  if (exercise.kind === 'code') return [{ move: exercise.languages.javascript.starter }];
  const tries = modelTries(id, seed, revision);
  const instance = exercise.generate(seed);
  if (exercise.kind === 'break') return [{ move: exercise.start(instance) }, ...tries];
  const elsewhere = [seed, 1, 2, 3].flatMap((each) => modelTries(id, each, revision));
  for (const { done } of workedAnswer(exercise, instance).slice(0, 2).reverse()) {
    const offered = exercise.choices?.(instance, done) ?? exercise.candidates?.(instance, done);
    const move = [...(offered ?? []), ...elsewhere.map((each) => each.move), 1, 2].find(
      (each) => v.is(exercise.move, each) && !exercise.judge(instance, done, each).right,
    );
    if (move !== undefined) return tries.toSpliced(done.length, 0, { move });
  }
  throw new Error(`No wrong move was found for ${id}.`);
}
