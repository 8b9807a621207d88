<script lang="ts">
  import { MAX_DRAWN, MAX_DRAWN_POSITION, type Level } from '$lib/cutting/level.ts';
  import { uncut, type Ends } from '$lib/cutting/segment.ts';
  import Board from './Board.svelte';
  import { clamp, rangeOf } from './layout.ts';
  import { marksOf } from './marks.ts';

  /** `answer` comes from a learner's program, so it can be anything. */
  let { level, answer, ends }: { level: Level; answer: unknown; ends?: Ends } = $props();

  const isDrawable = (cut: unknown): cut is number =>
    Number.isInteger(cut) && Math.abs(Number(cut)) <= MAX_DRAWN_POSITION;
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
/>
