<script lang="ts">
  import type { RuleStep } from '$lib/cutting/algorithms/follow-rule.ts';
  import type { Level } from '$lib/cutting/level.ts';
  import type { Ends } from '$lib/cutting/segment.ts';
  import type { Unit } from '$lib/cutting/unit.ts';
  import Board from './Board.svelte';
  import { marksOf } from './marks.ts';

  interface Props {
    level: Level;
    step: RuleStep;
    /** The fewest cuts, drawn at the end if the rule used more. */
    best: readonly number[];
    height?: number;
    ends?: Ends;
    unit?: Unit;
  }

  let { level, step, best, height, ends, unit }: Props = $props();
  const choice = $derived(step.label === 'choose' ? step.choice : undefined);
  const isOver = $derived(step.label === 'done');
</script>

<Board
  segments={level}
  {height}
  {ends}
  {unit}
  melts={!isOver}
  cuts={[
    ...marksOf(step.cuts),
    ...marksOf(choice ? [choice.cut] : [], 'trial'),
    ...marksOf(isOver && step.cuts.length > best.length ? best : [], 'better'),
  ]}
  lookOf={(segment) => (segment === choice?.segment ? 'current' : 'plain')}
/>
