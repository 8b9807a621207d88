<script lang="ts">
  import { house } from '$lib/dungeons/examples/house.ts';
  import DungeonGame from '../game/DungeonGame.svelte';
</script>

<DungeonGame
  id="dungeons-game"
  title="Open every lock"
  caption="Pick a dashed room to walk into it, or use the arrow keys. A key fits the lock that has its shape and colour."
  first={house}
/>
