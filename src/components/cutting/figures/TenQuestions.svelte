<script lang="ts">
  import Game from '$components/game/Game.svelte';
  import { keptGame } from '$components/game/session.svelte.ts';
  import Player from '$components/player/Player.svelte';
  import { questionsNeeded, wholeGame } from '$lib/cutting/algorithms/binary-search.ts';
  import { FIRST_LOSS, lostGame } from '$lib/cutting/examples/lost-games.ts';
  import { narrateSearch } from '$lib/cutting/narrate/search.ts';
  import { answersTo, OPENING_LEVEL, searchGame, searchSteps } from '$lib/cutting/search-game.ts';
  import SearchDrawing from '../drawing/search/SearchDrawing.svelte';
  import Questioner from '../game/Questioner.svelte';

  const id = 'cutting-ten-questions';
  const session = keptGame(id, searchGame, FIRST_LOSS, OPENING_LEVEL);
  const { puzzle: loss, moves, status } = $derived(session);
</script>

<Game
  {id}
  title="Which cut lost the game?"
  caption="Type the number of a cut, or point at the bar. After each answer, the cuts that could still be fatal are stretched to fill the next row."
  {session}
>
  {#snippet board()}
    <Questioner
      start={wholeGame(loss.count)}
      answers={answersTo(loss, moves)}
      allowed={questionsNeeded(loss.count)}
      game={lostGame(loss)}
      onask={status.outcome === 'playing' ? (cut) => session.play(cut) : undefined}
    />
  {/snippet}
  {#snippet showMe(cursor)}
    <Player
      steps={searchSteps(loss)}
      narrate={narrateSearch}
      bind:index={cursor.step}
      autoplay={!cursor.hasMoved}
    >
      {#snippet drawing(step)}<SearchDrawing {loss} {step} />{/snippet}
    </Player>
  {/snippet}
</Game>
