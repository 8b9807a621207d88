<script lang="ts">
  import Code from '$components/code/Code.svelte';
  import Button from '$components/controls/Button.svelte';
  import Range from '$components/controls/Range.svelte';
  import BreakExercise from '$components/exercise/BreakExercise.svelte';
  import {
    breakTheSearch,
    faultyProgram,
    runFaulty,
  } from '$lib/cutting/exercises/break-the-search.ts';
</script>

<BreakExercise definition={breakTheSearch}>
  {#snippet editor({ instance, build, change })}
    <Code source={faultyProgram(instance)} language="pseudocode" />
    {#if change}
      <div class="row">
        <Range
          label="Fatal cut"
          min={1}
          max={instance.count}
          bind:value={() => build, (cut) => change(cut)}
        />
        <Button
          label="One earlier"
          icon="minus"
          iconOnly
          disabled={build <= 1}
          onclick={() => change(build - 1)}
        />
        <Button
          label="One later"
          icon="plus"
          iconOnly
          disabled={build >= instance.count}
          onclick={() => change(build + 1)}
        />
      </div>
    {:else if build !== breakTheSearch.start(instance)}
      <p>{breakTheSearch.describe(instance, build)}</p>
    {/if}
  {/snippet}
  {#snippet failure({ instance, build })}
    {const { answers, bounds, lostAt } = $derived(runFaulty(instance, build))}
    <table>
      <thead><tr><th>Question</th><th>low</th><th>high</th><th>Cut {build}</th></tr></thead>
      <tbody>
        {#each answers as { cut, yes }, at (at)}
          <tr>
            <td>{cut}: {yes ? 'yes' : 'no'}</td>
            <td>{bounds[at].low}</td>
            <td>{bounds[at].high}</td>
            <td>{at + 1 < lostAt ? 'a suspect' : 'thrown away'}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/snippet}
</BreakExercise>

<style>
  .row {
    flex-wrap: nowrap;
  }
  .row > :global(.range) {
    flex: 1;
    min-width: 0;
  }
</style>
