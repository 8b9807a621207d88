<script lang="ts" generics="State">
  import { untrack, type Snippet } from 'svelte';
  import Button from '$components/controls/Button.svelte';
  import { statesAlong, type Puzzle } from '$lib/dungeons/elsewhere/puzzle.ts';
  import { MOST_MOVES } from '$lib/dungeons/exercises/shared/fewest-moves.ts';
  import { count } from '$lib/words.ts';

  interface Props {
    puzzle: Puzzle<State>;
    /** Each move's button. They stand in two columns. */
    labels: Readonly<Record<string, string>>;
    describe: (state: State) => string;
    /** The last route that was given as the answer. */
    given?: string;
    answer?: (route: string) => void;
    /** `play` is undefined when the route cannot be changed. */
    drawing: Snippet<[states: State[], play?: (move: string) => void]>;
  }

  let { puzzle, labels, describe, given = '', answer, drawing }: Props = $props();
  let draft = $state(untrack(() => given));
  const states = $derived(statesAlong(puzzle, answer ? draft : given));
  const made = $derived(states.length - 1);
  const isThere = $derived(puzzle.isGoal(states[made]));
  const canPlay = (move: string): boolean =>
    !isThere && made < MOST_MOVES && puzzle.after(states[made], move) !== undefined;

  function play(move: string): void {
    if (canPlay(move)) draft = draft.slice(0, made) + move;
  }
</script>

<div class="builder">
  {@render drawing(states, answer && play)}
  {#if answer}
    <p role="status">{`${count(made, 'move')}. ${describe(states[made])}`}</p>
    <div class="moves" role="group" aria-label="Moves">
      {#each Object.entries(labels) as [move, label] (move)}
        <Button {label} disabled={!canPlay(move)} onclick={() => play(move)} />
      {/each}
    </div>
    <div class="row choices">
      <Button
        label="Undo"
        icon="undo"
        iconOnly="narrow"
        look="quiet"
        disabled={made === 0}
        onclick={() => (draft = draft.slice(0, made - 1))}
      />
      <Button
        label="Restart"
        icon="restart"
        iconOnly="narrow"
        look="quiet"
        disabled={made === 0}
        onclick={() => (draft = '')}
      />
      <Button
        label="This is my answer"
        icon="check"
        look="primary"
        disabled={!isThere || draft === given}
        onclick={() => answer(draft)}
      />
    </div>
  {/if}
</div>

<style>
  .builder {
    display: grid;
    grid-template-columns: minmax(0, 26rem);
    justify-content: center;
    gap: 0.5rem;
  }
  p {
    margin: 0;
    font-size: 0.88rem;
    text-align: center;
  }
  .moves {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.35rem;
  }
</style>
