<script lang="ts">
  import type { Puzzle } from '$lib/tiles/puzzle.ts';
  import Later from '$components/figure/Later.svelte';
  import type { Picture } from '../drawing/picture/picture.svelte.ts';

  interface Props {
    puzzle: Puzzle;
    picture: Picture;
    /** One piece at a time, with no word or drawing of cycles. */
    oneArrow?: boolean;
  }

  let { puzzle, picture, oneArrow = false }: Props = $props();
</script>

<div style:min-height="28rem">
  <Later load={() => import('./ShowSolver.svelte')} props={{ puzzle, picture, oneArrow }} />
</div>
