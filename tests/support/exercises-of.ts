import { catalogue } from '../../src/lib/exercise/catalogue.ts';

export const exercisesOf = (chapter) =>
  [...catalogue.keys()]
    .filter((id) => id.startsWith(`${chapter}-`))
    .sort()
    .map((id) => catalogue.get(id));
