<script lang="ts">
  import { keep } from '$lib/dungeons/examples/keep.ts';
  import DungeonGame from '../game/DungeonGame.svelte';
</script>

<DungeonGame
  id="dungeons-keep"
  title="The old keep"
  caption="Three locks and three keys. Open them all or, if you are sure that nobody could, say so."
  first={keep}
  level={1}
/>
