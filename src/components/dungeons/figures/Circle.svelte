<script lang="ts">
  import { keep } from '$lib/dungeons/examples/keep.ts';
  import { circleDungeon } from '$lib/dungeons/examples/circles.ts';
  import KeyMover from '../input/KeyMover.svelte';
</script>

<KeyMover
  id="dungeons-circle"
  title="A cycle of keys"
  caption="Each arrow runs from a shut lock to its key. Rooms marked ✕ are out of reach. Choose a key, then pick a new room for it."
  first={keep}
  firstKey="gold key"
  example={circleDungeon}
/>
