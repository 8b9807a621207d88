<script lang="ts">
  import { MAX_DRAWN, MAX_DRAWN_POSITION, type Level } from '$lib/cutting/level.ts';
  import { uncut, type Ends } from '$lib/cutting/segment.ts';
  import { isClock, DAY, type Unit } from '$lib/cutting/unit.ts';
  import Board from './Board.svelte';
  import { clamp, rangeOf } from './layout.ts';
  import { marksOf } from './marks.ts';

  interface Props {
    level: Level;
    /** It comes from a learner's program, so it can be anything. */
    answer: unknown;
    ends?: Ends;
    unit?: Unit;
  }

  let { level, answer, ends, unit = 'number' }: Props = $props();

  function isDrawable(cut: unknown): cut is number {
    if (typeof cut !== 'number' || !Number.isInteger(cut)) return false;
    if (isClock(unit)) return cut >= 0 && cut <= DAY;
    const { start, end } = unit === 'number' ? { start: 0, end: 0 } : rangeOf(level);
    return Math.max(start - cut, cut - end) <= MAX_DRAWN_POSITION;
  }
  const cuts = $derived(Array.isArray(answer) ? answer.filter(isDrawable).slice(0, MAX_DRAWN) : []);
  const missed = $derived(uncut(level, cuts));
</script>

<Board
  segments={level}
  cuts={marksOf(cuts)}
  range={rangeOf([...level, ...cuts.map((at) => ({ start: at, end: at }))])}
  lookOf={(segment) => (missed.includes(segment) ? 'missed' : 'plain')}
  height={clamp(70 + level.length * 28, 130, 340)}
  {ends}
  {unit}
/>
