<script lang="ts">
  import Player from '$components/player/Player.svelte';
  import { fallScenes, narrateFall } from '$lib/layering/fall-scenes.ts';
  import type { Sequence } from '$lib/layering/table.ts';
  import { getCloth } from './cloth.ts';
  import Pictures from './Pictures.svelte';
  import Towers from './Towers.svelte';

  let { sequence }: { sequence: Sequence } = $props();
  const cloth = getCloth();
  const steps = $derived(fallScenes({ deck: cloth.deck, sequence }));
</script>

<Player {steps} narrate={narrateFall} autoplay>
  {#snippet drawing(scene)}
    <div class="show">
      <Pictures
        titles={['Target', 'So far']}
        stacks={[sequence, sequence.slice(0, scene.placed)]}
        height={124}
      />
      <Towers titles={['The target, in layers']} piles={[scene]} height={330} />
    </div>
  {/snippet}
</Player>

<style>
  .show {
    display: grid;
    align-items: center;
    gap: 0.3rem;
  }
  @container panel (width >= 40rem) {
    .show {
      grid-template-columns: 2fr 3fr;
    }
  }
</style>
