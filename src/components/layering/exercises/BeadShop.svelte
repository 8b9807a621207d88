<script lang="ts">
  import CodeExercise from '$components/exercise/CodeExercise.svelte';
  import { beadShop, SHOP_WINDOW } from '$lib/layering/exercises/bead-shop.ts';
  import { count } from '$lib/words.ts';
  import Necklaces from '../drawing/elsewhere/Necklaces.svelte';
</script>

<CodeExercise definition={beadShop}>
  {#snippet example()}<Necklaces necklaces={SHOP_WINDOW.slice(0, 2)} />{/snippet}
  {#snippet draw({ input, answer })}
    <Necklaces necklaces={input} />
    <p>{Number.isInteger(answer) ? count(Number(answer), 'design') : 'Not a whole number'}</p>
  {/snippet}
</CodeExercise>

<style>
  p {
    font-weight: 650;
    text-align: center;
  }
</style>
