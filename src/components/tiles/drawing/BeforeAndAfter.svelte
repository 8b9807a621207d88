<script lang="ts">
  import { afterSwaps, type Shuffle } from '$lib/tiles/algorithms/cycles.ts';
  import { usualSettings } from '$lib/tiles/examples/pictures.ts';
  import { asSwaps } from '$lib/tiles/read/read-answers.ts';
  import { splitPicture } from '$lib/tiles/algorithms/split.ts';
  import { count } from '$lib/words.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import Board from './Board.svelte';
  import Tag from './Tag.svelte';
  import { centre, fit, inView } from './view.ts';
  import { builtIn } from './picture/picture.svelte.ts';

  let { input, answer }: { input: Shuffle; answer: unknown } = $props();
  const picture = $derived(builtIn('balloons'));
  const tiles = $derived(splitPicture(usualSettings(input.length, 1)));
  const swaps = $derived(asSwaps(answer, input.length) ?? []);
  const stages = $derived([
    { title: 'Before', shows: input },
    { title: `After ${count(swaps.length, 'swap')}`, shows: afterSwaps(input, swaps) },
  ]);
</script>

<Stage
  label={stages.map(({ title, shows }) => `${title}: ${shows.join(', ')}`).join('. ')}
  height={190}
>
  {#snippet children({ width, height })}
    {#each stages as { title, shows }, which (which)}
      {const view = $derived(
        fit(picture, {
          x: (which * width) / 2 + 3,
          y: 0,
          width: width / 2 - 6,
          height: height - 22,
        }),
      )}
      <Board
        {picture}
        {tiles}
        {shows}
        {view}
        marks={shows.map((piece, place) => (which && piece !== place ? 'rejected' : undefined))}
      />
      {#each shows as piece, place (place)}<Tag
          at={centre(inView(view, tiles[place]))}
          text={String(piece)}
        />{/each}
      <text x={centre(view).x} y={view.y + view.height + 17} text-anchor="middle">{title}</text>
    {/each}
  {/snippet}
</Stage>
