import { catalogue } from '../../src/lib/exercise/catalogue.ts';
import { hashText } from '../../src/lib/hash.ts';

/** A number that changes if any of an exercise's first instances does. */
export function fingerprint(id) {
  const exercise = catalogue.get(id);
  const generated = [1, 2, 3].map((seed) =>
    exercise.kind === 'code' ? exercise.cases(seed) : exercise.generate(seed),
  );
  return hashText(JSON.stringify(generated));
}
