<script lang="ts">
  import { untrack } from 'svelte';
  import Button from '$components/controls/Button.svelte';
  import Message from '$components/controls/Message.svelte';
  import { GameSession } from '$components/game/session.svelte.ts';
  import { dungeonGame } from '$lib/dungeons/game.ts';
  import type { FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import GameBoard from './GameBoard.svelte';

  /** It is read once: put this inside `{#key plan}`. */
  let { plan }: { plan: FloorPlan } = $props();
  const session = untrack(() => new GameSession(dungeonGame, plan));
  const { outcome, message } = $derived(session.status);
  const TONES = { playing: 'plain', won: 'right', lost: 'wrong' } as const;
</script>

<div class="game" data-outcome={outcome}>
  <div><GameBoard {session} /></div>
  <div class="game-status">
    <Message
      text={session.hinting ? dungeonGame.hint(plan, session.moves) : message}
      tone={session.hinting ? 'hint' : TONES[outcome]}
    />
  </div>
  <div class="row">
    <Button
      label="Take back"
      icon="undo"
      disabled={!session.history.canUndo}
      onclick={() => session.history.undo()}
    />
    <Button label="Restart" icon="restart" onclick={() => session.restart()} />
    <Button label="Hint" icon="hint" onclick={() => session.askForHint()} />
  </div>
</div>
