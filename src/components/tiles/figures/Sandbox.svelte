<script lang="ts">
  import { afterSwaps } from '$lib/tiles/algorithms/cycles.ts';
  import { describePuzzle } from '$lib/tiles/own-puzzle.ts';
  import { PICTURE_NAMES, PICTURE_TITLES } from '$lib/tiles/examples/pictures.ts';
  import { MAX_TILES_ON_A_BOARD } from '$lib/tiles/settings.ts';
  import { freshSeed } from '$components/browser/fresh-seed.ts';
  import Button from '$components/controls/Button.svelte';
  import Choice from '$components/controls/Choice.svelte';
  import FileDrop from '$components/controls/FileDrop.svelte';
  import Game from '$components/game/Game.svelte';
  import PlayBoard from '../game/PlayBoard.svelte';
  import ShowSolver from '../players/ShowSolver.svelte';
  import { savePng } from '../sandbox/save-png.ts';
  import { PuzzleMaker } from '../sandbox/puzzle-maker.svelte.ts';
  import SplitControls from '../input/SplitControls.svelte';

  const LARGEST_SEED = 0xffffffff;
  const id = 'tiles-sandbox';
  const maker = new PuzzleMaker(id);
  const { session } = maker;
  const { picture, recipe } = $derived(maker);
  const puzzle = $derived(session.puzzle);

  const save = (): Promise<void> =>
    maker.attempt(() => savePng(puzzle, afterSwaps(puzzle.shows, session.moves), picture));

  function typeSeed({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    if (field.reportValidity()) void maker.change({ seed: field.valueAsNumber });
  }
</script>

<Game
  {id}
  title="Your own puzzle"
  caption="Changing a setting cuts and shuffles the picture afresh, and Undo brings your game back. A puzzle on a built-in picture can be shared with the link button. A photo is never stored or sent, so it has no link."
  {session}
  sandbox
>
  {#snippet board()}<PlayBoard {session} {picture} />{/snippet}
  {#snippet showMe(cursor)}<ShowSolver {cursor} {puzzle} {picture} />{/snippet}
  {#snippet settings()}
    <Button label="New puzzle" icon="dice" onclick={() => maker.change({ seed: freshSeed() })} />
    <Button label="Save as PNG" icon="save" onclick={save} />
    <div class="stack">
      <FileDrop
        label="Choose a photo"
        accept="image/*"
        onfiles={([file]) => maker.open(file)}
        message={maker.problem ?? (maker.reading ? 'Reading your photo…' : describePuzzle(puzzle))}
        tone={maker.problem ? 'wrong' : 'plain'}
      >
        or drop or paste one. It never leaves your browser.
      </FileDrop>
    </div>
    <label class="inline-field">
      Picture
      <select bind:value={() => puzzle.picture ?? '', (name) => maker.choose(name || undefined)}>
        {#each PICTURE_NAMES as name (name)}<option value={name}>
            {PICTURE_TITLES[name]}
          </option>{/each}
        {#if maker.photo}<option value="">Your photo</option>{/if}
      </select>
    </label>
    <SplitControls
      {recipe}
      mostTiles={MAX_TILES_ON_A_BOARD}
      onchange={(changes) => maker.change(changes)}
    />
    <Choice
      label="Cut across"
      options={[
        ['longer', 'Longer side'],
        ['any', 'Any side'],
      ] as const}
      bind:value={() => recipe.side, (side) => maker.change({ side })}
    />
    <label class="inline-field">
      Seed
      <input
        type="number"
        min="0"
        max={LARGEST_SEED}
        required
        value={recipe.seed}
        onchange={typeSeed}
      />
    </label>
  {/snippet}
</Game>

<style>
  .stack {
    width: 100%;
  }
  input {
    width: 9rem;
  }
</style>
