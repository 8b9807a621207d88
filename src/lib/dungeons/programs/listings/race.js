import { floodFill } from './flood.js';
import { walk } from './walk.js';

export function race(rooms, start, rolls) {
  const { path } = walk(rooms, start, false, rolls);
  const { reached } = floodFill(rooms, start);
  if (path.length === 0) path.push(start);

  const turns = Math.max(path.length, reached.length);
  for (let turn = 1; turn <= turns; turn++) {
    console.log(turn, path[turn - 1] ?? '-', reached[turn - 1] ?? '-'); // @race
    if (turn === reached.length) {
      console.log('The flood fill is done.'); // @flood-done
    }
    if (turn === path.length) {
      console.log('The walk is done.'); // @walk-done
    }
  }
  return { walk: path.length, flood: reached.length };
}
