<script lang="ts" generics="Puzzle, Move">
  import Button from '../controls/Button.svelte';
  import UndoButtons from '../documents/UndoButtons.svelte';
  import type { GameSession } from './session.svelte.ts';

  let { session }: { session: GameSession<Puzzle, Move> } = $props();
</script>

<UndoButtons history={session.history} />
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
  disabled={session.status.outcome === 'won'}
  onclick={() => session.askForHint()}
/>
