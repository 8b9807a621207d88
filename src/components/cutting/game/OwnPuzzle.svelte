<script lang="ts" generics="Puzzle, Move">
  import Button from '$components/controls/Button.svelte';
  import InputEditor, { type TextForm } from '$components/figure/InputEditor.svelte';
  import type { GameSession } from '$components/game/session.svelte.ts';
  import { sameJson } from '$lib/same-json.ts';

  let { session, form }: { session: GameSession<Puzzle, Move>; form: TextForm<Puzzle> } = $props();
  let editing = $state(false);
</script>

<Button
  label="Your own input"
  icon="edit"
  iconOnly
  aria-expanded={editing}
  onclick={() => (editing = !editing)}
/>
<InputEditor
  open={editing}
  {form}
  input={session.puzzle}
  onapply={(puzzle) => sameJson(puzzle, session.puzzle) || session.load(puzzle)}
/>

<style>
  /* Leaves room on the level picker's row for this button. */
  @media (width < 40rem) {
    :global(:is(#cutting-hang, #cutting-prizes) .game-levels) {
      width: calc(100% - 3rem);
    }
  }
</style>
