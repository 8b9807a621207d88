<script lang="ts">
  import { RULES } from '$lib/tiles/experiments/distortion.ts';
  import { COMPARISON_SEED } from '$lib/tiles/examples/puzzles.ts';
  import Comparison from '../players/Comparison.svelte';
</script>

<Comparison
  id="tiles-which-side"
  title="Longer side, or any side?"
  caption="Both boards use the same random fractions, and differ only in which side is cut. The thinnest tile of each is outlined. Shuffle them to see what thin tiles do to a picture."
  pictureName="reef"
  rivals={[
    [RULES[0], 'Longer side'],
    [RULES[1], 'Any side'],
  ]}
  seed={COMPARISON_SEED}
/>
