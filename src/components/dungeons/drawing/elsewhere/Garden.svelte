<script lang="ts">
  import { pickable } from '$components/drawing/pickable.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import {
    describeMaze,
    describeMower,
    HEADINGS,
    MAZE_SIDE,
    mowerPuzzle,
    placeOf,
    type Maze,
    type Mower,
  } from '$lib/dungeons/elsewhere/maze.ts';

  interface Props {
    maze: Maze;
    states: readonly Mower[];
    play?: (move: string) => void;
  }

  let { maze, states, play }: Props = $props();
  const [CELL, EDGE, LANE] = [52, 22, 6];
  const SIDE = CELL * MAZE_SIDE;
  const now = $derived(states[states.length - 1]);
  const puzzle = $derived(mowerPuzzle(maze));
  const centre = (square: number): number[] => placeOf(square).map((at) => (at + 0.5) * CELL);
  const turns = $derived(
    states.slice(1).filter(({ facing }, before) => facing !== states[before].facing).length,
  );

  const hedges = $derived(
    maze.hedges.map(([low, high]) => {
      const [x, y] = placeOf(high).map((at) => at * CELL);
      return `M${x} ${y}${high === low + 1 ? 'v' : 'h'}${CELL}`;
    }),
  );
  const hedgePath = $derived(`M0 0H${SIDE}V${SIDE}H0z${hedges.join('')}`);

  // The track keeps to its right, so that the way out and the way back are two lines.
  const track = $derived(
    states.map(({ square, facing }, at) => {
      const sides = [...new Set([facing, states.at(at + 1)?.facing ?? facing])];
      return centre(square).map((middle, axis) =>
        sides.reduce((sum, side) => sum + LANE * HEADINGS[(side + 1) % 4][axis], middle),
      );
    }),
  );
</script>

<Stage
  label="{describeMaze(maze)} {describeMower(now)}"
  height={SIDE + EDGE + 10}
  interactive={Boolean(play)}
>
  {#snippet children({ width })}
    <g transform="translate({(width - SIDE) / 2 + 6} {EDGE})">
      <g aria-hidden="true">
        <rect class="lawn" width={SIDE} height={SIDE} />
        {#each { length: MAZE_SIDE ** 2 }, square (square)}
          {const [x, y] = placeOf(square).map((at) => at * CELL)}
          {#if square % 2 === 0}<rect class="stripe" {x} {y} width={CELL} height={CELL} />{/if}
          {#if square % 3 === 1}<path
              class="tuft"
              d="M{x + 12} {y + 42}l-3-5m5 5v-7m2 7l3-5"
            />{/if}
        {/each}
        {#each { length: MAZE_SIDE }, at (at)}
          <text x={(at + 0.5) * CELL} y="-10">{'ABCDE'[at]}</text>
          <text x="-15" y={(at + 0.5) * CELL + 4}>{at + 1}</text>
        {/each}
        <path class="hedge" d={hedgePath} />
        <path class="hedge leaves" d={hedgePath} />
        <path class="hedge berries" d={hedgePath} />
        <polyline class="track" points={track.join(' ')} />
        <g transform="translate({centre(maze.shed)})" stroke="var(--ink)" stroke-linejoin="round">
          <path d="M-13-3h26v18h-26z" fill="#d9a866" />
          <path d="M-17-2 0-17 17-2z" fill="#b4523c" />
          <path d="M-8 15V3h8v12M4 3h6v6H4z" fill="#fff4d6" />
        </g>
        <g
          class="mower"
          style:transform="translate({track[track.length - 1].join('px,')}px) rotate({turns *
            90}deg)"
        >
          <path d="M-7 6v11H7V6" fill="none" stroke="var(--ink)" stroke-width="2.2" />
          <path d="M-13-10h4v7h-4zM9-10h4v7H9zM-13 1h4v8h-4zM9 1h4v8H9z" fill="var(--ink)" />
          <path d="M-9 8V-8Q-9-14 0-17 9-14 9-8V8z" fill="#e8542f" stroke="var(--ink)" />
          <path d="M0-12 5.5-4h-3.3v8h-4.4v-8h-3.3z" fill="#fff" />
        </g>
      </g>
      {#each play && !puzzle.isGoal(now) ? [...puzzle.moves] : [] as move (move)}
        {const next = $derived(puzzle.after(now, move))}
        {#if next}
          {const [cx, cy] = $derived(centre(next.square))}
          <circle
            class="next"
            {cx}
            {cy}
            r="20"
            {...pickable(move === 'S' ? 'The square ahead' : 'The square on the right', () =>
              play?.(move),
            )}
            tabindex="-1"
          />
        {/if}
      {/each}
    </g>
  {/snippet}
</Stage>

<style>
  .lawn {
    fill: light-dark(#eaf3d3, #243222);
  }
  .stripe {
    fill: light-dark(#dcebbb, #2c3d29);
  }
  .tuft {
    fill: none;
    stroke: light-dark(#9dbb72, #55744a);
    stroke-linecap: round;
  }
  text {
    fill: var(--ink-soft);
    font-size: 12px;
    text-anchor: middle;
  }
  .hedge {
    fill: none;
    stroke: light-dark(#2f6b3a, #5fa568);
    stroke-width: 7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .leaves {
    stroke-width: 11;
    stroke-dasharray: 0 8.66;
  }
  .berries {
    stroke: light-dark(#8cc47a, #c3e8a8);
    stroke-width: 3;
    stroke-dasharray: 0 13;
  }
  .track {
    fill: none;
    stroke: var(--done);
    stroke-width: 3.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .mower {
    transition: transform var(--move);
  }
  .next {
    fill: transparent;
    stroke: var(--waiting);
    stroke-width: 1.5;
    stroke-dasharray: 4 4;
  }
</style>
