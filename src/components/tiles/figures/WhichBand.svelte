<script lang="ts">
  import { RULES } from '$lib/tiles/experiments/distortion.ts';
  import { COMPARISON_SEED } from '$lib/tiles/examples/puzzles.ts';
  import Comparison from '../players/Comparison.svelte';
</script>

<Comparison
  id="tiles-which-band"
  title="With the band, and without"
  caption="Both boards cut across the longer side. With no band, a cut can make a sliver so thin that the border hides it. Could you pick the outlined tile on the right with a finger?"
  pictureName="garden"
  rivals={[
    [RULES[0], 'Middle 60%'],
    [RULES[2], 'No band'],
  ]}
  seed={COMPARISON_SEED}
/>
