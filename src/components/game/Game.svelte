<script lang="ts" generics="Puzzle, Move">
  import { tick, type Snippet } from 'svelte';
  import * as v from 'valibot';
  import { checked, wholeNumber } from '$lib/schema.ts';
  import { freshSeed } from '../browser/fresh-seed.ts';
  import Button from '../controls/Button.svelte';
  import Figure from '../figure/Figure.svelte';
  import Pin from '../figure/Pin.svelte';
  import type { Linkable } from '../figure/link.ts';
  import { Cursor } from '../player/cursor.svelte.ts';
  import GameButtons from './GameButtons.svelte';
  import GameStatus from './GameStatus.svelte';
  import { savedGameSchema } from './saved-game.ts';
  import type { KeptGame } from './session.svelte.ts';

  interface Props {
    id: string;
    title: string;
    caption: string;
    session: KeptGame<Puzzle, Move>;
    board: Snippet;
    /** A `Player` that runs the algorithm on this very puzzle, at the cursor's step. */
    showMe: Snippet<[Cursor]>;
    /** Further controls of this game. */
    settings?: Snippet;
    /** True where the puzzle is the reader's own, and levels make no sense. */
    sandbox?: boolean;
  }

  let { id, title, caption, session, board, showMe, settings, sandbox = false }: Props = $props();

  const { rules, history: documents, status } = $derived(session);
  let shownFor: Puzzle | undefined = $state.raw();
  let boardBox: HTMLElement | undefined = $state();
  const showing = $derived(shownFor === session.puzzle);
  const cursor = new Cursor(() => [session.puzzle]);
  const hasNextLevel = $derived(session.level < rules.levels.length - 1);

  const deal = (level: number): void => session.load(rules.generate(level, freshSeed()), level);

  async function dealNext(): Promise<void> {
    deal(session.level + Number(hasNextLevel));
    await tick();
    // The button is gone, so the keyboard carries on from the new board.
    const first = boardBox?.querySelector<HTMLElement>('[tabindex="0"], button');
    (first ?? boardBox)?.focus({ preventScroll: true });
  }

  function toggleShowing(): void {
    cursor.rewind();
    shownFor = showing ? undefined : session.puzzle;
  }

  const viewSchema = v.object({ shown: v.optional(wholeNumber(0, Infinity)) });
  const link: Linkable = {
    save: () => ({ ...documents.current, ...(showing && { shown: cursor.step }) }),
    content: () => documents.current,
    canShare: () => v.is(rules.puzzle, session.puzzle),
    restore(state, source) {
      const game = checked(savedGameSchema(rules), state, 'This link');
      const { shown } = checked(viewSchema, state, 'This link');
      rules.status(game.puzzle, game.moves);
      documents.receive(game, source);
      shownFor = shown === undefined ? undefined : session.puzzle;
      if (shown !== undefined) cursor.step = shown;
    },
  };
</script>

<Figure {id} {title} {caption} {link} {documents} {sandbox}>
  <div class="game" data-outcome={status.outcome}>
    {#if showing}
      {@render showMe(cursor)}
    {:else}
      <Pin>
        <div class="game-board" tabindex="-1" bind:this={boardBox}>{@render board()}</div>
        <GameStatus {session}>
          {#if status.outcome === 'won' && !sandbox}
            <Button
              label={hasNextLevel ? 'Next level' : 'Another'}
              look="primary"
              onclick={dealNext}
            />
          {/if}
        </GameStatus>
      </Pin>
    {/if}
    <div class="settings">
      {#if !showing}<GameButtons {session} />{/if}
      <Button
        label={showing ? 'Back to the game' : 'Show me'}
        icon={showing ? 'back' : 'eye'}
        onclick={toggleShowing}
      />
      {#if !sandbox}
        <span class="game-levels">
          <select aria-label="Level" bind:value={() => session.level, deal}>
            {#each rules.levels as name, level (level)}<option value={level}>{name}</option>{/each}
          </select>
          <Button label="New puzzle" icon="dice" onclick={() => deal(session.level)} />
        </span>
      {/if}
      {@render settings?.()}
    </div>
  </div>
</Figure>
