<script lang="ts">
  import { house } from '$lib/dungeons/examples/house.ts';
  import { shuffleDungeon } from '$lib/dungeons/examples/shuffle.ts';
  import KeyMover from '../input/KeyMover.svelte';
</script>

<KeyMover
  id="dungeons-route-or-reason"
  title="A route, or a reason"
  caption="The dotted line is a shortest route. Move a key or the start, and the answer follows at once."
  first={house}
  firstKey="copper key"
  example={(seed) => shuffleDungeon({ rooms: 14, locks: 3 }, seed)}
/>
