<script lang="ts">
  import { tollHouse } from '$lib/dungeons/examples/one-way.ts';
  import DungeonGame from '../DungeonGame.svelte';
</script>

<DungeonGame
  id="dungeons-toll-house"
  title="The toll house"
  caption="A small key opens any grey padlock, once. Three doors, two keys: reach the crown. The game searches the states after each move, and tells you the moment it is lost."
  first={tollHouse}
  level={3}
/>
