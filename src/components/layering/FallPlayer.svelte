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
  const height = $derived(Math.min(420, 190 + 58 * (Math.max(...steps[0].levels) + 1)));
</script>

<Player {steps} narrate={narrateFall} autoplay>
  {#snippet drawing(scene)}
    <div class="show">
      <div class="pictures">
        <Pictures
          titles={['Target', 'So far']}
          stacks={[sequence, sequence.slice(0, scene.placed)]}
          height={260}
          narrowHeight={250}
        />
      </div>
      <Towers titles={['The target, in layers']} piles={[scene]} {height} />
    </div>
  {/snippet}
</Player>

<style>
  .show {
    display: grid;
    align-items: center;
    gap: 1rem;
  }
  .pictures {
    display: none;
  }
  @container panel (width >= 40rem) {
    .show {
      grid-template-columns: minmax(0, 1fr) 23rem;
    }
    .pictures {
      display: block;
    }
  }
</style>
