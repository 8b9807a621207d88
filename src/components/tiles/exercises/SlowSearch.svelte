<script lang="ts">
  import { cutAroundStar, MOST_CUTS, slowSearch } from '$lib/tiles/exercises/slow-search.ts';
  import Button from '$components/controls/Button.svelte';
  import BreakExercise from '$components/exercise/BreakExercise.svelte';
  import ShareBoard from '../drawing/calls/ShareBoard.svelte';
  import ShareCutter from '../game/ShareCutter.svelte';
</script>

<BreakExercise definition={slowSearch}>
  {#snippet editor({ instance, build, change })}
    {const { parts, starred } = $derived(cutAroundStar(instance, build))}
    {const board = $derived({
      picture: instance.picture,
      parts,
      stars: [instance.star],
      depth: instance.questions,
      floor: `Questions so far: ${starred.depth}`,
    })}
    {#if change}
      <ShareCutter
        {...board}
        next={starred.share > 1 && build.length < MOST_CUTS ? starred : undefined}
        oncut={(first) => change([...build, first])}
      >
        <Button
          label="Undo"
          icon="undo"
          disabled={build.length === 0}
          onclick={() => change(build.slice(0, -1))}
        />
      </ShareCutter>
    {:else}
      <ShareBoard {...board} />
    {/if}
  {/snippet}
</BreakExercise>
