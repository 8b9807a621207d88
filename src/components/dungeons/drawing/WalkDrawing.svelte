<script lang="ts">
  import { LOG_COLUMNS, logLine } from '$lib/dungeons/narrate/walk.ts';
  import type { FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import { countVisits } from '$lib/dungeons/experiments/visits.ts';
  import type { WalkStep } from '$lib/dungeons/algorithms/walk.ts';
  import PlanDrawing from './plan/PlanDrawing.svelte';
  import { shadingFor } from './visit-shading.ts';

  interface Props {
    plan: FloorPlan;
    steps: readonly WalkStep[];
    step: WalkStep;
    onpick?: (room: string) => void;
  }

  let { plan, steps, step, onpick }: Props = $props();

  const LINES = 3;
  const visits = $derived(countVisits(steps));
  const arrivals = $derived(steps.filter(({ label }) => label === 'arrive'));
  const hasSetOut = $derived(step.label !== 'budget' && step.label !== 'random-start');
  const move = $derived(hasSetOut ? step.moves : -1);
  const recent = $derived(arrivals.slice(Math.max(0, move + 1 - LINES), move + 1));
  const log = $derived(recent.map(logLine));
</script>

<PlanDrawing
  {plan}
  heights={[330, 280, 208]}
  adventurer={step.adventurer}
  look={(room) => shadingFor(visits(room, move))}
  route={recent.map(({ adventurer }) => adventurer.room)}
  action="Start in"
  {onpick}
/>
<table aria-label="The end of the log">
  <thead>
    <tr>
      {#each LOG_COLUMNS as column (column)}<th scope="col">{column}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each { length: LINES }, line (line)}
      <tr class={{ newest: line === Math.max(0, log.length - 1) }}>
        {#each LOG_COLUMNS as column, index (column)}
          <td data-column={column} title={log[line]?.[index]}>{log[line]?.[index] ?? '\u00a0'}</td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    margin: 0.3rem 0 0;
    font-size: 0.75rem;
    line-height: 1.2;
    table-layout: fixed;
  }
  th,
  td {
    padding: 0.12rem 0.15rem;
    overflow: hidden;
    border: 0;
    font-size: inherit;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  th {
    color: var(--ink-soft);
  }
  th:first-child {
    width: 2.9rem;
  }
  th:last-child {
    width: 24%;
  }
  .newest {
    background: var(--current-wash);
  }
  /* A phone has room for one line of the log, folded into three. */
  @container panel (width < 30rem) {
    thead,
    tr {
      display: none;
    }
    .newest {
      display: grid;
      grid-template-columns: 3fr 2fr;
      border-radius: var(--radius);
      padding: 0.1rem 0.3rem;
    }
    td::before {
      content: attr(data-column) ' ';
      font-weight: 700;
    }
    td:nth-child(n + 5) {
      grid-column: 1 / -1;
    }
  }
</style>
