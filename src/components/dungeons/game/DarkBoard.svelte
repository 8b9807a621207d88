<script lang="ts">
  import type { GameSession } from '$components/game/session.svelte.ts';
  import { routeTo, visitsOf } from '$lib/dungeons/algorithms/graph-search.ts';
  import { lightRooms } from '$lib/dungeons/dark-game.ts';
  import type { Labyrinth } from '$lib/dungeons/labyrinth.ts';
  import LabyrinthPlan from '../drawing/labyrinth/LabyrinthPlan.svelte';
  import type { Look } from '../drawing/plan/scene.ts';

  let { session }: { session: GameSession<Labyrinth, string> } = $props();

  const { puzzle, moves, status } = $derived(session);
  const { lit, offered } = $derived(lightRooms(puzzle, moves));
  const isOver = $derived(status.outcome !== 'playing');
  // Doorways in the dark are left out, so that a screen reader is not told of them either.
  const known = $derived({
    ...puzzle,
    rooms: puzzle.rooms.map((room) => ({
      ...room,
      exits: room.exits.filter((to) => isOver || lit.has(room.name) || lit.has(to)),
    })),
  });

  function look(room: string): Look | undefined {
    if (lit.has(room)) return { tone: undefined };
    const badge = offered.get(room)?.moves;
    return isOver || badge === undefined ? undefined : { tone: 'waiting', badge };
  }
</script>

<LabyrinthPlan
  labyrinth={known}
  visits={lit}
  route={routeTo(lit, moves.at(-1) ?? puzzle.start)}
  better={status.outcome === 'lost' ? routeTo(visitsOf(puzzle, 'flood'), puzzle.goal) : []}
  heights={[350, 290, 270]}
  {look}
  action="Light"
  onpick={(room) => offered.has(room) && session.play(room)}
>
  {#snippet overlay({ centre, width, height })}
    {#each puzzle.rooms as { name, at } (name)}
      {const { x, y } = $derived(centre(at))}
      <g
        class="glide"
        transform="translate({x} {y})"
        opacity={isOver || lit.has(name) || offered.has(name) ? 0 : 1}
        pointer-events="none"
      >
        <rect
          x={2 - width / 2}
          y={2 - height / 2}
          width={width - 4}
          height={height - 4}
          fill="#0c0a12"
        />
        {#if name === puzzle.goal}
          <circle r="22" fill="#ffc94d" opacity=".13" />
          <circle r="16" fill="#ffc94d" opacity=".18" />
          <path d="M-9 7-11-6-5-1 0-9 5-1 11-6 9 7z" fill="#f2bd2c" />
        {/if}
      </g>
    {/each}
  {/snippet}
</LabyrinthPlan>
