<script lang="ts">
  import Button from '$components/controls/Button.svelte';
  import InputFigure from '$components/figure/InputFigure.svelte';
  import Remark from '$components/figure/Remark.svelte';
  import {
    boundsAfter,
    middleOf,
    suspectsIn,
    wholeGame,
  } from '$lib/cutting/algorithms/binary-search.ts';
  import { matchSchema, opponentAnswers, type Match } from '$lib/cutting/algorithms/opponent.ts';
  import { FIRST_LOSS } from '$lib/cutting/examples/lost-games.ts';
  import { narrateMatch } from '$lib/cutting/narrate/search.ts';
  import Questioner from '../game/Questioner.svelte';
  import { matchForm } from '../input/search-forms.ts';

  let match: Match = $state.raw({ count: FIRST_LOSS.count, allowed: 9, asked: [] });
  const start = $derived(wholeGame(match.count));
  const answers = $derived(opponentAnswers(match) ?? []);
  const bounds = $derived(boundsAfter(start, answers));
  const hasWon = $derived(suspectsIn(bounds) === 1);
  const isOver = $derived(hasWon || answers.length === match.allowed);

  function ask(cut: number): void {
    match = { ...match, asked: [...match.asked, cut] };
  }
</script>

<InputFigure
  id="cutting-nine-questions"
  title="One question fewer"
  caption="The number beside each row counts its suspects. Can you ever make it fall by more than half?"
  bind:input={match}
  schema={matchSchema}
  form={matchForm}
>
  <Questioner
    {start}
    {answers}
    allowed={match.allowed}
    counted
    height={300}
    compactHeight={260}
    onask={isOver ? undefined : ask}
  />
  <Remark
    text={narrateMatch(match, answers)}
    tone={hasWon ? 'right' : isOver ? 'wrong' : 'plain'}
  />
  {#snippet settings()}
    <Button label="Ask the middle" disabled={isOver} onclick={() => ask(middleOf(bounds))} />
    <Button
      label="Try again"
      icon="restart"
      disabled={answers.length === 0}
      onclick={() => (match = { ...match, asked: [] })}
    />
  {/snippet}
</InputFigure>
