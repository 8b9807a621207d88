import { floodFill } from './flood.js';
import { walk } from './walk.js';

// Each floor is { rooms, start, rolls }.
export function checkFloors(floors, checker) {
  const [ground, upstairs] = floors; // @before
  const below = check(ground, [], checker); // @downstairs
  const carried = below.keys; // @carry
  const above = check(upstairs, carried, checker); // @upstairs
  return below.solved && above.solved;
}

function check({ rooms, start, rolls }, carried, checker) {
  if (checker === 'flood') return floodFill(rooms, start, carried);
  const { outcome, keys } = walk(rooms, start, false, rolls, carried);
  return { solved: outcome === 'solved', keys };
}
