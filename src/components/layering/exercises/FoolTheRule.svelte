<script lang="ts">
  import BreakExercise from '$components/exercise/BreakExercise.svelte';
  import Later from '$components/figure/Later.svelte';
  import { FULL } from '$lib/layering/deck.ts';
  import { foolTheRule, MAX_BUILD } from '$lib/layering/exercises/fool-the-rule.ts';
  import Cloth from '../Cloth.svelte';
  import TwoStacks from '../TwoStacks.svelte';
</script>

<BreakExercise definition={foolTheRule}>
  {#snippet editor({ instance, build, change })}
    <Cloth deck={FULL}>
      <TwoStacks
        stacks={build}
        names={['Target', 'Yours']}
        patterns={instance}
        maxLength={MAX_BUILD}
        onchange={change}
      />
    </Cloth>
  {/snippet}
  {#snippet failure({ build })}
    <Cloth deck={FULL}>
      <Later
        load={() => import('../JudgePlayer.svelte')}
        props={{ pair: { deck: FULL, stacks: build } }}
      />
    </Cloth>
  {/snippet}
</BreakExercise>
