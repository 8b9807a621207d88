<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';
  import type { AttemptStep, Report } from '$lib/dungeons/algorithms/generate-and-test.ts';
  import { describePlan } from '$lib/dungeons/narrate/describe-plan.ts';
  import type { FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import { prepare } from '$lib/dungeons/prepared-dungeon.ts';
  import { explore } from '$lib/dungeons/algorithms/state-search.ts';
  import { boundsOf, fitGrid } from './plan/geometry.ts';
  import PlanMarks from './plan/PlanMarks.svelte';
  import type { Look } from './plan/scene.ts';

  let { plan, steps, step }: { plan: FloorPlan; steps: readonly AttemptStep[]; step: AttemptStep } =
    $props();

  const MARKS_SHOWN = 12;
  const reports = $derived(steps.flatMap(({ report }) => report ?? []));
  const judged = $derived(step.attempt - Number(step.label === 'shuffle'));
  const recent = $derived(reports.slice(Math.max(0, judged - MARKS_SHOWN), judged));
  const reached = $derived(
    new Set(explore(prepare(plan)).states.map(({ adventurer }) => adventurer.room)),
  );

  function look(room: string): Look | undefined {
    const isBad = step.report?.solvable === false;
    return isBad && !reached.has(room)
      ? { tone: 'far' }
      : step.label === 'keep'
        ? { tone: 'done' }
        : undefined;
  }

  function markOf({ passed, solvable }: Report): readonly [string, string, string] {
    if (passed) return ['✓', 'done', 'kept'];
    return solvable ? ['!', 'current', 'good, but thrown away'] : ['✕', 'rejected', 'bad'];
  }
</script>

<Stage label="{describePlan(plan)} The start is the {plan.start}." height={330} narrowHeight={296}>
  {#snippet children({ width, height })}
    {const bounds = $derived(boundsOf(plan))}
    {const grid = $derived(
      fitGrid({ ...bounds, top: bounds.top - (4 - bounds.rows) / 2, rows: 4 }, width, height),
    )}
    <PlanMarks {plan} {grid} {look} adventurer={{ room: plan.start }} />
  {/snippet}
</Stage>
<div class="marks">
  {#each recent.map(markOf) as [sign, tone, meaning], index (index)}
    <b
      role="img"
      aria-label={meaning}
      style:background="var(--{tone}-wash)"
      style:border-color="var(--{tone})"
    >
      {sign}
    </b>
  {/each}
</div>

<style>
  .marks {
    display: flex;
    justify-content: center;
    gap: 0.2rem;
    height: 1.5rem;
    margin-top: 0.3rem;
  }
  b {
    display: grid;
    place-items: center;
    width: 1.45rem;
    border: 1px solid;
    border-radius: 0.3rem;
    font-size: 0.8rem;
  }
</style>
