<script lang="ts">
  import { percent } from '$lib/words.ts';

  let { first, best = first }: { first: number; best?: number } = $props();
</script>

<div style:--first={percent(first)} style:--best={percent(best)}></div>

<style>
  div {
    height: 0.55rem;
    margin-block: 0.4rem;
    border-radius: 1rem;
    background: linear-gradient(
      90deg,
      var(--done) var(--first),
      var(--done-wash) 0 var(--best),
      var(--well) 0
    );
    print-color-adjust: exact;
  }
</style>
