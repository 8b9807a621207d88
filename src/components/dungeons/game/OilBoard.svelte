<script lang="ts">
  import type { GameSession } from '$components/game/session.svelte.ts';
  import { oilFor, oilLeft } from '$lib/dungeons/oil-game.ts';
  import { costedExits, type PaintedFloor } from '$lib/dungeons/painted-floor.ts';
  import type { Tone } from '../drawing/floor/scene.ts';
  import FloorWalker from '../input/FloorWalker.svelte';

  let { session }: { session: GameSession<PaintedFloor, number> } = $props();

  const { puzzle: floor, moves, status } = $derived(session);
  const route = $derived([floor.start, ...moves]);
  const [full, left] = $derived([oilFor(floor), Math.max(0, oilLeft(floor, moves))]);
  const exits = $derived(costedExits(floor).filter(([from]) => from === route.at(-1)));

  function tone(room: number): Tone | undefined {
    if (status.outcome === 'playing')
      return exits.some(([, to]) => to === room) ? 'waiting' : undefined;
    if (status.outcome === 'won') return route.includes(room) ? 'done' : undefined;
    return room === route.at(-1) ? 'rejected' : undefined;
  }
</script>

<FloorWalker {floor} {route} {tone} onwalk={(room) => session.play(room)} />
<p>
  <b>Oil</b>
  <span class="lamp">
    <span class="glide" style:transform="scaleX({left / (full || 1)})"></span>
  </span>
  <b>{`${left} of ${full}`}</b>
</p>

<style>
  p {
    display: grid;
    grid-template-columns: auto 1fr 4rem;
    align-items: center;
    gap: 0.5rem;
    max-width: 20rem;
    margin: 0.4rem auto;
    font-size: 0.9rem;
    font-variant-numeric: tabular-nums;
  }
  .lamp {
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: 1rem;
    background: var(--well);
  }
  .glide {
    display: block;
    height: 0.8rem;
    background: linear-gradient(#ffd76e, #e59b0b);
    transform-origin: left;
  }
</style>
