<script lang="ts">
  import Bars from '$components/chart/Bars.svelte';
  import Chart from '$components/chart/Chart.svelte';
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { definition } from '$lib/__chapter__/exercises/__name__.ts';
  import { list } from '$lib/words.ts';
</script>

<StepExercise {definition}>
  {#snippet board({ instance })}
    <Chart
      label="Bars of height {list(instance)}"
      height={150}
      x={{ scale: 'band', domain: instance }}
      y={{ domain: [0, ...instance], hidden: true }}
    >
      <Bars bars={instance.map((number) => [number, number])} colour="var(--kind-1)" />
    </Chart>
  {/snippet}
</StepExercise>
