<script lang="ts">
  import {
    FIRST_SHARE_PUZZLE,
    positionAfter,
    shareGame,
    winningShares,
  } from '$lib/tiles/share-game.ts';
  import Game from '$components/game/Game.svelte';
  import { keptGame } from '$components/game/session.svelte.ts';
  import Player from '$components/player/Player.svelte';
  import ShareBoard from '../drawing/calls/ShareBoard.svelte';
  import ShareCutter from '../game/ShareCutter.svelte';

  const id = 'tiles-share-game';
  const session = keptGame(id, shareGame, FIRST_SHARE_PUZZLE);
  const puzzle = $derived(session.puzzle);
  const position = $derived(positionAfter(puzzle, session.moves));
  const setting = $derived({
    picture: puzzle.picture,
    stars: puzzle.stars,
    depth: puzzle.limit,
    floor: `At most ${puzzle.limit} questions`,
  });
  const solution = $derived.by(() => {
    const shares = winningShares(puzzle) ?? [];
    return [...shares, undefined].map((first, made) => ({
      label: 'cut',
      first,
      ...positionAfter(puzzle, shares.slice(0, made)),
    }));
  });
</script>

<Game
  {id}
  title="Share it out"
  caption="Each number says how many tiles a part must become. Move the dashed line with the slider, or tap where you want it. From level 3, a star such as ★2 must be found in at most that many questions."
  {session}
>
  {#snippet board()}<ShareCutter
      {...setting}
      {...position}
      oncut={(first) => session.play(first)}
    />{/snippet}
  {#snippet showMe(cursor)}
    <Player
      steps={solution}
      bind:index={cursor.step}
      autoplay={!cursor.hasMoved}
      narrate={({ next, first = 0 }) =>
        next
          ? `Share these ${next.share} tiles as ${first} + ${next.share - first}.`
          : 'Every part is one tile, and none is too deep.'}
    >
      {#snippet drawing({ parts, next, first })}<ShareBoard
          {...setting}
          {parts}
          {next}
          {first}
        />{/snippet}
    </Player>
  {/snippet}
</Game>
