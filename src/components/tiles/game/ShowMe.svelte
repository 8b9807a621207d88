<script lang="ts">
  import type { Puzzle } from '$lib/tiles/puzzle.ts';
  import Later from '$components/figure/Later.svelte';
  import type { Picture } from '../picture.svelte.ts';

  let { puzzle, picture }: { puzzle: Puzzle; picture: Picture } = $props();
</script>

<div style:min-height="28rem">
  <Later load={() => import('./ShowSolver.svelte')} props={{ puzzle, picture }} />
</div>
