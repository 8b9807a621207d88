<script lang="ts">
  import type { Shuffle } from '$lib/tiles/algorithms/cycles.ts';
  import type { Rect } from '$lib/tiles/rect.ts';
  import type { Picture } from './picture/picture.svelte.ts';
  import Clip from './Clip.svelte';
  import { inView, outline, type View } from './view.ts';

  interface Props {
    picture: Picture;
    tiles: readonly Rect[];
    shows: Shuffle;
    view: View;
  }

  let { picture, tiles, shows, view }: Props = $props();

  let last: Pick<Props, 'tiles' | 'shows'> | undefined;
  /** A piece that has just moved gets a new key and goes last, so that it flies over the rest. */
  const pieces = $derived.by(() => {
    const before = last?.tiles === tiles ? last.shows : shows;
    last = { tiles, shows };
    return shows
      .map((piece, place) => ({ piece, place, from: before.indexOf(piece) }))
      .filter(({ piece, place, from }) => piece !== place || from !== place)
      .sort((a, b) => Number(a.from !== a.place) - Number(b.from !== b.place));
  });

  function flight(from: Rect, to: Rect): string {
    const scale = `scale(${from.width / to.width}, ${from.height / to.height})`;
    return `translate(${from.x}px, ${from.y}px) ${scale} translate(${-to.x}px, ${-to.y}px)`;
  }
</script>

<!-- The board has drawn the true picture beneath, so a piece that rests at home needs nothing. -->
<path
  d={pieces.map(({ place }) => outline(inView(view, tiles[place]))).join('')}
  fill="var(--well)"
/>
{#each pieces as { piece, place, from } (`${piece} in ${place}`)}
  {const into = $derived(inView(view, tiles[place]))}
  <g
    class={{ flying: from !== place }}
    style:--from={from === place ? undefined : flight(inView(view, tiles[from]), into)}
  >
    <Clip {picture} clip={tiles[piece]} {into} />
  </g>
{/each}

<style>
  .flying {
    transform: translate(0) scale(1) translate(0);
    animation: fly var(--move);
  }
  @keyframes fly {
    from {
      transform: var(--from);
    }
  }
</style>
