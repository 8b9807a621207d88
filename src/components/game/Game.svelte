<script lang="ts" generics="Puzzle, Move">
  import { onMount, type Snippet } from 'svelte';
  import { checked } from '$lib/schema.ts';
  import { freshSeed } from '../browser/fresh-seed.ts';
  import Button from '../controls/Button.svelte';
  import Message from '../controls/Message.svelte';
  import Figure from '../figure/Figure.svelte';
  import type { Linkable } from '../figure/host.ts';
  import { recallGame, rememberGame, savedGameSchema } from './saved-game.ts';
  import type { GameSession } from './session.svelte.ts';

  interface Props {
    id: string;
    title: string;
    caption: string;
    session: GameSession<Puzzle, Move>;
    board: Snippet;
    /** A `Player` that runs the algorithm on this very puzzle. */
    showMe: Snippet;
    /** Further controls of this game. */
    settings?: Snippet;
    /** False where the puzzle is the reader's own, and levels make no sense. */
    levels?: boolean;
    /** False where the puzzle cannot be rebuilt from JSON, as with a photo. */
    shareable?: boolean;
  }

  let {
    id,
    title,
    caption,
    session,
    board,
    showMe,
    settings,
    levels = true,
    shareable = true,
  }: Props = $props();

  const { rules, history, status } = $derived(session);
  let shownFor: Puzzle | undefined = $state.raw();
  const showing = $derived(shownFor === session.puzzle);
  const tone = $derived(
    ({ playing: 'plain', won: 'right', lost: 'wrong' } as const)[status.outcome],
  );
  const hasNextLevel = $derived(session.level < rules.levels.length - 1);

  const deal = (level: number): void => session.load(rules.generate(level, freshSeed()), level);

  const link: Linkable = {
    keepsWork: true,
    save: () => history.current,
    restore(state) {
      const linked = checked(savedGameSchema(rules), state, 'This link');
      if (session.moves.length > 0) session.visit(linked);
      else session.load(linked.puzzle, linked.level, linked.moves);
    },
  };

  let untouched: unknown;
  onMount(() => {
    const saved = shareable ? recallGame(id, rules) : undefined;
    if (saved) session.load(saved.puzzle, saved.level, saved.moves);
    untouched = history.current;
  });
  $effect(() => {
    if (!shareable || history.current === untouched) return;
    untouched = undefined;
    rememberGame(id, history.current);
  });
</script>

<Figure {id} {title} {caption} link={shareable ? link : undefined}>
  <div class="game" data-outcome={status.outcome}>
    {#if showing}
      {@render showMe()}
    {:else}
      <div class="game-board">{@render board()}</div>
      <div class="game-status">
        <Message
          text={session.hinting ? rules.hint(session.puzzle, session.moves) : status.message}
          tone={session.hinting ? 'hint' : tone}
        />
        {#if status.outcome === 'won' && levels}
          <Button
            label={hasNextLevel ? 'Next level' : 'Another'}
            look="primary"
            onclick={() => deal(session.level + Number(hasNextLevel))}
          />
        {/if}
      </div>
    {/if}
    <div class="settings">
      {#if !showing}
        <Button
          label="Undo"
          icon="undo"
          iconOnly="narrow"
          disabled={!history.canUndo}
          onclick={() => history.undo()}
        />
        <Button
          label="Redo"
          icon="redo"
          iconOnly="narrow"
          disabled={!history.canRedo}
          onclick={() => history.redo()}
        />
        <Button
          label="Restart"
          icon="restart"
          iconOnly="narrow"
          disabled={session.moves.length === 0}
          onclick={() => session.restart()}
        />
        <Button
          label="Hint"
          icon="hint"
          iconOnly="narrow"
          disabled={status.outcome === 'won'}
          onclick={() => session.askForHint()}
        />
      {/if}
      <Button
        label={showing ? 'Back to the game' : 'Show me'}
        icon={showing ? 'back' : 'eye'}
        onclick={() => (shownFor = showing ? undefined : session.puzzle)}
      />
      {#if levels}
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
