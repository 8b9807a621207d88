<script lang="ts">
  import BreakExercise from '$components/exercise/BreakExercise.svelte';
  import { FULL } from '$lib/layering/deck.ts';
  import { foolTheRule, MAX_BUILD } from '$lib/layering/exercises/fool-the-rule.ts';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import TwoStacks from '../input/TwoStacks.svelte';
  import JudgePlayer from '../players/JudgePlayer.svelte';
</script>

<BreakExercise definition={foolTheRule}>
  {#snippet editor({ instance, build, change })}
    <DeckProvider deck={FULL}>
      <TwoStacks
        stacks={build}
        names={['Target', 'Yours']}
        patterns={instance}
        maxLength={MAX_BUILD}
        onchange={change}
      />
    </DeckProvider>
  {/snippet}
  {#snippet failure({ build })}
    <DeckProvider deck={FULL}>
      <JudgePlayer pair={{ deck: FULL, stacks: build }} />
    </DeckProvider>
  {/snippet}
</BreakExercise>
