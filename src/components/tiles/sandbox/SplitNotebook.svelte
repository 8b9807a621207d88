<script lang="ts">
  import { notebook, notebookArgs } from '$lib/tiles/programs/notebook.ts';
  import { asRects } from '$lib/tiles/read/read-answers.ts';
  import { MAX_TILES, type SplitSettings } from '$lib/tiles/settings.ts';
  import { count } from '$lib/words.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import Notebook from '$components/code/Notebook.svelte';
  import Clip from '../drawing/Clip.svelte';
  import { fitStage, inView, outline, whole } from '../drawing/view.ts';
  import type { Picture } from '../drawing/picture/picture.svelte.ts';
  import { followRects } from '../drawing/follow/followers.ts';

  let { picture, settings }: { picture: Picture; settings: SplitSettings } = $props();
  const args = $derived(notebookArgs(settings));
</script>

<Notebook
  id="tiles"
  follow={followRects({ whole: whole(settings), picture })}
  program={notebook}
  {args}
>
  {#snippet draw(answer)}
    {const tiles = $derived(asRects(answer)?.slice(0, MAX_TILES))}
    {#if tiles}
      <Stage
        label="Your {count(tiles.length, 'tile')} on the picture. Whatever no tile covers is faded."
        height={360}
        narrowHeight={300}
      >
        {#snippet children(stage)}
          {const view = $derived(fitStage(picture, stage))}
          {const covered = $derived(tiles.map((tile) => outline(inView(view, tile))).join(''))}
          <svg width={stage.width} height={stage.height}>
            <Clip {picture} into={view} />
            <path
              d={outline(view) + covered}
              fill-rule="evenodd"
              fill="var(--rejected-wash)"
              opacity="0.85"
            />
            <path d={covered} fill="none" stroke="var(--card)" stroke-width="2" />
          </svg>
        {/snippet}
      </Stage>
    {:else}
      <p>To see it drawn, return a list of tiles, each with x, y, width and height.</p>
    {/if}
  {/snippet}
</Notebook>
