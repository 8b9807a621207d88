<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { firstCountOrders } from '$lib/layering/exercises/earlier/count-orders-1.ts';
  import OrderGraphs from '../../drawing/orders/OrderGraphs.svelte';
</script>

<StepExercise definition={firstCountOrders}>
  {#snippet board({ instance })}<OrderGraphs sequence={instance} />{/snippet}
  {#snippet afterwards({ instance })}<OrderGraphs sequence={instance} withMap />{/snippet}
</StepExercise>
