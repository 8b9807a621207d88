<script lang="ts" generics="Puzzle, Move">
  import type { Snippet } from 'svelte';
  import Message from '../controls/Message.svelte';
  import type { GameSession } from './session.svelte.ts';

  let { session, children }: { session: GameSession<Puzzle, Move>; children?: Snippet } = $props();
  const TONES = { playing: 'plain', won: 'right', lost: 'wrong' } as const;
  const { rules, puzzle, moves, status, hinting } = $derived(session);
</script>

<div class="game-status">
  <Message
    text={hinting ? rules.hint(puzzle, moves) : status.message}
    tone={hinting ? 'hint' : TONES[status.outcome]}
  />
  {@render children?.()}
</div>
