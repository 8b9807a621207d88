// Two programs' runs on one input, as one list of steps.

export interface RunOutline {
  readonly first: number;
  readonly last: number;
  /** Where its answer changes, or it goes wrong. */
  readonly keySteps: Iterable<number>;
}

export interface PairedStep {
  /** `key` is where a clicker stops. */
  readonly label: 'key' | 'line';
  readonly wrong: number;
  readonly right: number;
}

const MOST_KEYS = 8;
const KEYS_WHERE_NONE = 3;

function keysOf({ first, last, keySteps }: RunOutline): number[] {
  const inside = [...new Set(keySteps)].filter((step) => step > first && step < last);
  const spread = Array.from({ length: KEYS_WHERE_NONE }, (_, at) =>
    Math.round(first + ((last - first) * (at + 1)) / (KEYS_WHERE_NONE + 1)),
  );
  return (inside.length > 0 ? inside : spread).sort((a, b) => a - b).slice(0, MOST_KEYS);
}

/**
 * Two programs' lines do not match, but their answers grow alike. So each runs to its next key
 * step, and waits there for the other. No step of either is left out.
 */
export function pairRuns(wrongRun: RunOutline, rightRun: RunOutline): PairedStep[] {
  const [wrongKeys, rightKeys] = [keysOf(wrongRun), keysOf(rightRun)];
  let [wrong, right] = [wrongRun.first, rightRun.first];
  const steps: PairedStep[] = [{ label: 'key', wrong, right }];
  for (let key = 0; key <= Math.max(wrongKeys.length, rightKeys.length); key++) {
    const [toWrong, toRight] = [wrongKeys[key] ?? wrongRun.last, rightKeys[key] ?? rightRun.last];
    while (wrong < toWrong || right < toRight) {
      [wrong, right] = [Math.min(wrong + 1, toWrong), Math.min(right + 1, toRight)];
      steps.push({ label: wrong === toWrong && right === toRight ? 'key' : 'line', wrong, right });
    }
  }
  return steps;
}
