import { readFileSync } from 'node:fs';
import { catalogue } from '../../src/lib/exercise/catalogue.ts';

const released = JSON.parse(readFileSync('tests/samples/released.json', 'utf8'));

export const isDraft = (id) => !(id in released.exercises);

/** Without drafts, of which a chapter's tests demand nothing. */
export const exercisesOf = (chapter) =>
  [...catalogue.keys()]
    .filter((id) => id.startsWith(`${chapter}-`) && !isDraft(id))
    .sort()
    .map((id) => catalogue.get(id));
