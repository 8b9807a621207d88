<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import Player from '$components/player/Player.svelte';
  import { inOrder } from '$lib/tiles/algorithms/cycles.ts';
  import { fewestCarries, spacesAfter } from '$lib/tiles/elsewhere/shelf.ts';
  import { sortTheShelf } from '$lib/tiles/exercises/sort-the-shelf.ts';
  import { narrateCarries } from '$lib/tiles/narrate/shelf.ts';
  import Shelf from '../drawing/elsewhere/Shelf.svelte';
</script>

<StepExercise definition={sortTheShelf}>
  {#snippet board({ instance: [light, heavy], done, onPaper })}
    {#if onPaper || done.length === 0}<Shelf spaces={spacesAfter(light, [])} />{/if}
    {#if onPaper || done.length > 0}<Shelf spaces={spacesAfter(heavy, [])} table />{/if}
  {/snippet}
  {#snippet afterwards({ instance: [, heavy] })}
    {const carries = $derived(fewestCarries(heavy))}
    <Player
      steps={inOrder(carries.length + 1).map((made) => ({ label: 'carry', made }))}
      autoplay
      narrate={({ made }) => narrateCarries(carries.slice(0, made))}
    >
      {#snippet drawing({ made })}
        <Shelf spaces={spacesAfter(heavy, carries.slice(0, made))} table />
      {/snippet}
    </Player>
  {/snippet}
</StepExercise>
