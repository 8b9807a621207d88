<script lang="ts">
  import Button from '$components/controls/Button.svelte';
  import type { GameSession } from '$components/game/session.svelte.ts';
  import { replay, type GameMove } from '$lib/dungeons/game-position.ts';
  import { directionBetween, type FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import { usableExits } from '$lib/dungeons/adventurer.ts';
  import PlanDrawing from '../drawing/plan/PlanDrawing.svelte';
  import Inventory from '../drawing/plan/Inventory.svelte';
  import type { Look } from '../drawing/plan/scene.ts';

  let { session }: { session: GameSession<FloorPlan, GameMove> } = $props();

  const ARROWS: Record<string, string | undefined> = {
    ArrowUp: 'north',
    ArrowRight: 'east',
    ArrowDown: 'south',
    ArrowLeft: 'west',
  };
  const plan = $derived(session.puzzle);
  const { prepared, adventurer, trail } = $derived(replay(plan, session.moves));
  const { outcome } = $derived(session.status);
  const offered = $derived(usableExits(prepared, adventurer).map((exit) => exit.to));

  function look(room: string): Look | undefined {
    if (outcome === 'playing') return offered.includes(room) ? { tone: 'waiting' } : undefined;
    if (outcome === 'won') return trail.includes(room) ? { tone: 'done' } : undefined;
    return room === adventurer.room ? { tone: 'rejected' } : undefined;
  }

  function walkByArrow(event: KeyboardEvent): void {
    const direction = ARROWS[event.key];
    const here = plan.rooms.find((room) => room.name === adventurer.room);
    if (!direction || !here || event.altKey || event.metaKey) return;
    event.preventDefault();
    const there = plan.rooms.find((room) => directionBetween(here.at, room.at) === direction);
    if (there) session.play(there.name);
  }
</script>

<div role="presentation" onkeydown={walkByArrow}>
  <PlanDrawing
    {plan}
    {adventurer}
    {look}
    route={trail.slice(outcome === 'playing' ? -4 : 0)}
    legend={false}
    action="Go to"
    onpick={(room) => session.play(room)}
  />
</div>
<div class="below">
  <Inventory {plan} {adventurer} />
  <Button
    label="It cannot be done"
    disabled={outcome !== 'playing'}
    onclick={() => session.play(null)}
  />
</div>

<style>
  .below {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: center;
    gap: 0.4rem 1rem;
    margin-top: 0.2rem;
  }
</style>
