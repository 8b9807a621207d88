import { globSync, readFileSync } from 'node:fs';
import { readPuzzle } from '../../src/lib/exercise/arrange-puzzle.ts';

export function puzzleOf(id, language) {
  const file = `lines.${language === 'python' ? 'py' : 'js'}`;
  const path = globSync(`src/lib/*/programs/*/${file}`).find((each) => {
    const [, , chapter, , folder] = each.split(/[\\/]/);
    return `${chapter}-${folder}` === id;
  });
  if (!path) throw new Error(`${id} needs a ${file} in its programs folder.`);
  return readPuzzle(readFileSync(path, 'utf8'), language);
}
