import {
  narrowed,
  suspectsIn,
  type Answer,
  type Bounds,
} from '$lib/cutting/algorithms/binary-search.ts';

/** The suspects before one question, stretched to the full width. */
export interface Rung extends Bounds {
  /** The height of its middle. */
  readonly y: number;
  readonly answer?: Answer;
  /** The right edge of a cut, which is where a question about it splits the suspects. */
  edgeOf(cut: number): number;
}

export interface LadderLayout {
  readonly left: number;
  readonly right: number;
  readonly barHeight: number;
  readonly rungs: readonly Rung[];
  /** The heights of the rows that unused questions would fill. */
  readonly spare: readonly number[];
}

const LABEL_WIDTH = 52;
const TALLEST_ROW = 46;

export function layOutLadder(
  box: { width: number; top: number; bottom: number },
  start: Bounds,
  answers: readonly Answer[],
  allowed: number,
): LadderLayout {
  const [left, right] = [LABEL_WIDTH, box.width - LABEL_WIDTH];
  const pitch = Math.min(TALLEST_ROW, (box.bottom - box.top) / (allowed + 1));
  const top = (box.top + box.bottom - pitch * (allowed + 1)) / 2;
  const heights = Array.from({ length: allowed + 1 }, (_, row) => top + (row + 0.5) * pitch);
  let next = start;
  const rungs = heights.slice(0, answers.length + 1).map((y, row): Rung => {
    const [bounds, answer] = [next, answers[row] as Answer | undefined];
    if (answer) next = narrowed(bounds, answer);
    const edgeOf = (cut: number): number =>
      left + ((cut - bounds.low) / suspectsIn(bounds)) * (right - left);
    return { ...bounds, y, answer, edgeOf };
  });
  const barHeight = Math.max(14, Math.min(22, pitch * 0.52));
  return { left, right, barHeight, rungs, spare: heights.slice(rungs.length) };
}

/** A line between each two cuts, or between as many as there is room for. */
export function ticksOf({ low, high, edgeOf }: Rung, height: number): string {
  const stride = Math.ceil(3 / (edgeOf(low + 1) - edgeOf(low)));
  let path = '';
  for (let cut = low + stride; cut < high; cut += stride) {
    path += `M${edgeOf(cut).toFixed(1)} 0v${height}`;
  }
  return path;
}
