<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';
  import { sizeText } from '$lib/tiles/narrate/names.ts';
  import { tilesDrawing } from '$lib/tiles/notebook/drawings.ts';
  import Clip from '../drawing/Clip.svelte';
  import { builtIn } from '../drawing/picture/picture.svelte.ts';
  import Tag from '../drawing/Tag.svelte';
  import { centre, fit, inView, outline } from '../drawing/view.ts';

  let { data }: { data: unknown } = $props();

  const [MARGIN, MOST_LABELLED, MANY_TILES] = [8, 8, 100];
  const drawn = $derived(tilesDrawing.read(data));
  const { tiles } = $derived(drawn);
  const picture = $derived(builtIn('balloons'));
</script>

<Stage label={tilesDrawing.of(drawn).text} height={320} narrowHeight={260}>
  {#snippet children({ width, height })}
    {const view = $derived(
      fit(drawn, { x: MARGIN, y: MARGIN, width: width - 2 * MARGIN, height: height - 2 * MARGIN }),
    )}
    {const scale = $derived(picture.width / Math.max(view.width, view.height))}
    {const places = $derived(tiles.map((tile) => inView(view, tile)))}
    {const covered = $derived(places.map(outline).join(''))}
    <svg {width} {height}>
      <Clip
        {picture}
        clip={{ x: 0, y: 0, width: view.width * scale, height: view.height * scale }}
        into={view}
      />
      <path
        d={outline(view) + covered}
        fill-rule="evenodd"
        fill="var(--rejected-wash)"
        opacity="0.88"
      />
      <g fill="none" stroke-linejoin="round">
        {#if tiles.length <= MANY_TILES}<path
            d={covered}
            stroke="#17161c"
            stroke-width="4.5"
          />{/if}
        <path d={covered} stroke="#fff" stroke-width={tiles.length > MANY_TILES ? 0.7 : 2} />
      </g>
      {#each tiles.length > MOST_LABELLED ? [] : places as place, index (index)}
        {const text = $derived(sizeText(tiles[index]))}
        {#if place.width > text.length * 7 + 14 && place.height > 24}<Tag
            at={centre(place)}
            {text}
          />{/if}
      {/each}
    </svg>
  {/snippet}
</Stage>
