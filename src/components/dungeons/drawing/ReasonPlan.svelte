<script lang="ts">
  import type { Point } from '$components/drawing/draggable.ts';
  import type { FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import type { Reason, Wait } from '$lib/dungeons/algorithms/reason.ts';
  import PlanDrawing from './plan/PlanDrawing.svelte';
  import type { Grid } from './plan/geometry.ts';
  import { keyStyles } from './plan/key-style.ts';

  interface Props {
    plan: FloorPlan;
    reason: Reason;
    onpick?: (room: string) => void;
    action?: string;
  }

  let { plan, reason, onpick, action }: Props = $props();
  const styles = $derived(keyStyles(plan));

  /** From a lock to its key. Each bows to its own right, so that two make a ring. */
  function arrow(grid: Grid, { door, keyRoom }: Wait): { path: string; head: string } | undefined {
    const [from, to] = [door, keyRoom].map((name) => plan.rooms.find((room) => room.name === name));
    if (!from || !to || from === to) return undefined;
    const [a, b] = [grid.centre(from.at), grid.centre(to.at)];
    const length = Math.hypot(b.x - a.x, b.y - a.y);
    const [dx, dy] = [(b.x - a.x) / length, (b.y - a.y) / length];
    const drop = grid.height * 0.23;
    // Along a row both dip, one further than the other, to stay clear of the names.
    const bow = dy !== 0 ? 14 + length / 7 : dx > 0 ? 8 : -grid.height * 0.6;
    const bend = { x: (a.x + b.x) / 2 - dy * bow, y: (a.y + b.y) / 2 + dx * bow + drop };
    const towardsBend = ({ x, y }: Point): Point => {
      const share = 22 / Math.hypot(bend.x - x, bend.y - y - drop);
      return { x: x + (bend.x - x) * share, y: y + drop + (bend.y - y - drop) * share };
    };
    const [start, end] = [towardsBend(a), towardsBend(b)];
    const angle = (Math.atan2(end.y - bend.y, end.x - bend.x) * 180) / Math.PI;
    return {
      path: `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`,
      head: `translate(${end.x} ${end.y}) rotate(${angle})`,
    };
  }
</script>

<PlanDrawing
  {plan}
  {onpick}
  {action}
  adventurer={{ room: plan.start, openRooms: reason.shutIn ? undefined : reason.reached }}
  look={(room) => (reason.reached.has(room) ? undefined : { tone: 'far' })}
>
  {#snippet underlay(grid)}
    {#each reason.waits.slice(0, 8) as wait, index (index)}
      {const shape = $derived(arrow(grid, wait))}
      {#if shape}
        <g data-mark="wait" color={styles.get(wait.key)?.colour} pointer-events="none" fill="none">
          <path d={shape.path} stroke="var(--card)" stroke-width="6" />
          <path d={shape.path} stroke="currentColor" stroke-width="3" stroke-linecap="round" />
          <path
            d="M-6-6 6 0-6 6z"
            transform={shape.head}
            fill="currentColor"
            stroke="var(--card)"
          />
        </g>
      {/if}
    {/each}
  {/snippet}
</PlanDrawing>
