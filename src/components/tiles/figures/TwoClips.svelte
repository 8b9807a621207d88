<script lang="ts">
  import * as v from 'valibot';
  import { checked, wholeNumber } from '$lib/schema.ts';
  import { firstPuzzle } from '$lib/tiles/examples/puzzles.ts';
  import { letter } from '$lib/tiles/narrate/names.ts';
  import { narrateTile } from '$lib/tiles/narrate/tile.ts';
  import { PICTURE_NAMES } from '$lib/tiles/examples/pictures.ts';
  import { checkPuzzle, makePuzzle, puzzleSchema } from '$lib/tiles/puzzle.ts';
  import { splitPicture } from '$lib/tiles/algorithms/split.ts';
  import { freshSeed } from '$components/browser/fresh-seed.ts';
  import Button from '$components/controls/Button.svelte';
  import Stage from '$components/drawing/Stage.svelte';
  import Figure from '$components/figure/Figure.svelte';
  import Pin from '$components/figure/Pin.svelte';
  import type { Linkable } from '$components/figure/link.ts';
  import Board from '../drawing/Board.svelte';
  import Remark from '$components/figure/Remark.svelte';
  import Specimens from '../drawing/split/Specimens.svelte';
  import { fit } from '../drawing/view.ts';
  import { builtIn } from '../drawing/picture/picture.svelte.ts';

  let puzzle = $state.raw(firstPuzzle());
  let place = $state(0);
  const picture = $derived(builtIn(puzzle.picture));
  const tiles = $derived(splitPicture(puzzle.settings));
  const piece = $derived(puzzle.shows[place]);

  function another(): void {
    const seed = freshSeed();
    place = 0;
    puzzle = makePuzzle(PICTURE_NAMES[seed % PICTURE_NAMES.length], 6, seed);
  }

  const link: Linkable = {
    save: () => ({ puzzle, place }),
    restore(state) {
      const linked = checked(
        v.object({ puzzle: puzzleSchema, place: wholeNumber(0, 199) }),
        state,
        'This link',
      );
      checkPuzzle(linked.puzzle);
      puzzle = linked.puzzle;
      place = Math.min(linked.place, puzzle.shows.length - 1);
    },
  };
</script>

<Figure
  id="tiles-two-clips"
  title="One tile, pulled apart"
  caption="Pick any tile on the board. Its true piece always has the shape of its place. Its current piece was cut for some other place, and has to be stretched."
  {link}
>
  <Pin>
    <Stage
      label="The shuffled board beside the true picture, and the parts of tile {letter(place)}"
      height={450}
      narrowHeight={350}
      interactive
    >
      {#snippet children({ width, height, narrow })}
        {const side = $derived(Math.min(narrow ? 170 : 240, width / 2 - 6))}
        {const gap = $derived(narrow ? 6 : 20)}
        {const [left, right] = $derived(
          [width / 2 - gap - side, width / 2 + gap].map((x) =>
            fit(picture, { x, y: 22, width: side, height: side }),
          ),
        )}
        {const span = $derived(Math.min(width, 620))}
        <g text-anchor="middle" font-weight="700">
          <text x={left.x + side / 2} y="13">The board</text>
          <text x={right.x + side / 2} y="13">The true picture</text>
        </g>
        <Board
          {picture}
          {tiles}
          view={left}
          shows={puzzle.shows}
          letters
          marks={{ [place]: 'current' }}
          onpick={(picked) => (place = picked)}
        />
        <Board
          {picture}
          {tiles}
          view={right}
          letters
          marks={{ [piece]: 'waiting', [place]: 'done' }}
        />
        <Specimens
          {picture}
          box={{ x: (width - span) / 2, y: side + 36, width: span, height: height - side - 36 }}
          specimens={[
            { title: 'Place', size: tiles[place], mark: 'current' },
            { title: 'True piece', size: tiles[place], clip: tiles[place], mark: 'done' },
            { title: 'Current piece', size: tiles[piece], clip: tiles[piece], mark: 'waiting' },
          ]}
        />
      {/snippet}
    </Stage>
    <Remark long text={narrateTile(tiles, place, piece)} />
  </Pin>
  <div class="settings"><Button label="New example" icon="dice" onclick={another} /></div>
</Figure>
