<script lang="ts">
  import { BARE, MUD, ROCK, STAIRS, TOLL } from '$lib/dungeons/painted-floor.ts';
  import Terrain from '../drawing/floor/Terrain.svelte';
  import Token from '../drawing/plan/Token.svelte';
  import type { Brush } from './brush.ts';

  let { brush = $bindable(), withRooms = false }: { brush: Brush; withRooms?: boolean } = $props();

  const BRUSHES: readonly (readonly [Brush, string])[] = [
    [BARE, `Bare ${BARE}`],
    [STAIRS, `Stairs ${STAIRS}`],
    [MUD, `Mud ${MUD}`],
    [TOLL, `Toll ${TOLL}`],
    [ROCK, 'Rock'],
    ['start', 'Start'],
    ['goal', 'Crown'],
  ];
  const name = $props.id();
</script>

<div class="choice brushes" role="radiogroup" aria-label="Paint with">
  <div>
    {#each BRUSHES.filter(([each]) => withRooms || typeof each === 'number') as [each, text] (each)}
      <label>
        <input type="radio" {name} checked={each === brush} onchange={() => (brush = each)} />
        <svg
          class="painted-floor"
          width="34"
          height="30"
          viewBox="-17 -15 34 30"
          aria-hidden="true"
        >
          {#if each === 'start'}
            <Token />
          {:else if each === 'goal'}
            <path class="crown" d="M-9 7-11-6-5-1 0-9 5-1 11-6 9 7z" />
          {:else}
            <rect class="rock" x="-17" y="-15" width="34" height="30" rx="4" />
            {#if each === ROCK}
              <path class="masonry" d="M-17-5h34M-17 5h34M-5-15v10M6-5V5M-7 5v10" />
            {:else}
              <path class="corridor" d="M-17 0h34" stroke-width="20" />
              <Terrain cost={each} />
            {/if}
          {/if}
        </svg>
        {text}
      </label>
    {/each}
  </div>
</div>

<style>
  .brushes {
    display: flex;
    width: min(100%, 27rem);
    margin: 0.3rem auto;
  }
  .brushes > div {
    flex: 1;
    flex-wrap: nowrap;
  }
  .brushes label {
    display: grid;
    flex: 1 1 auto;
    gap: 0.15rem;
    justify-items: center;
    padding: 0.25rem 0.1rem;
    font-size: 0.75rem;
    white-space: nowrap;
  }
</style>
