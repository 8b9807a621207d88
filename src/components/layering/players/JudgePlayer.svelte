<script lang="ts">
  import Player from '$components/player/Player.svelte';
  import { judgeScenes, narrateJudge } from '$lib/layering/narrate/judge-scenes.ts';
  import type { Pair } from '$lib/layering/schemas.ts';
  import Towers from '../drawing/Towers.svelte';

  let { pair }: { pair: Pair } = $props();
</script>

<Player steps={judgeScenes(pair)} narrate={narrateJudge} autoplay>
  {#snippet drawing({ piles, comparison })}
    <Towers titles={['Target', 'Yours']} {piles} lists={2} {comparison} />
  {/snippet}
</Player>
