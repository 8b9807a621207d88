import { NO_STATE, type StateSpace } from './state-space.ts';

const FINISHED = 0x7fffffff;

/**
 * The first state, in the order of the search, from which no win can be reached; or `NO_STATE`.
 * States past `explored` are given the benefit of the doubt.
 *
 * This is Tarjan's strongly connected components, without recursion. It follows each exit afresh,
 * because storing the moves to search backwards would take more memory than the states do.
 */
export function firstDeadEnd(space: StateSpace, explored: number): number {
  const order = new Int32Array(explored);
  const low = new Int32Array(explored);
  const nextExit = new Int32Array(explored);
  const hopeful = new Uint8Array(explored);
  const [path, pending] = [new Int32Array(explored), new Int32Array(explored)];
  let [depth, pendingCount, counter] = [0, 0, 0];

  function open(state: number): void {
    order[state] = low[state] = ++counter;
    nextExit[state] = space.exitCount(state);
    hopeful[state] = Number(space.hasWon(state));
    path[depth++] = pending[pendingCount++] = state;
  }

  function learn(state: number, from: number): void {
    low[state] = Math.min(low[state], low[from]);
    hopeful[state] |= hopeful[from];
  }

  function closeComponent(root: number): void {
    for (let member = NO_STATE; member !== root;) {
      member = pending[--pendingCount];
      hopeful[member] = hopeful[root];
      low[member] = FINISHED;
    }
  }

  if (explored > 0) open(0);
  while (depth > 0) {
    const state = path[depth - 1];
    if (nextExit[state] > 0) {
      const next = space.follow(state, --nextExit[state]);
      if (next === NO_STATE) continue;
      if (next >= explored) hopeful[state] = 1;
      else if (order[next] === 0) open(next);
      else learn(state, next);
    } else {
      if (low[state] === order[state]) closeComponent(state);
      if (--depth > 0) learn(path[depth - 1], state);
    }
  }
  return hopeful.indexOf(0);
}
