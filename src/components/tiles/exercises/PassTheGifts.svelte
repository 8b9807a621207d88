<script lang="ts">
  import CodeExercise from '$components/exercise/CodeExercise.svelte';
  import { asRounds } from '$lib/tiles/elsewhere/gifts.ts';
  import { passTheGifts, SMALL_PARTY } from '$lib/tiles/exercises/pass-the-gifts.ts';
  import { count } from '$lib/words.ts';
  import Party from '../drawing/elsewhere/Party.svelte';
</script>

<CodeExercise definition={passTheGifts}>
  {#snippet example()}<Party passesTo={SMALL_PARTY} />{/snippet}
  {#snippet draw({ input, answer })}
    {const rounds = $derived(asRounds(answer))}
    <Party passesTo={input} {rounds} />
    <p>{rounds ? `After ${count(rounds, 'round')}` : 'Not a number of rounds'}</p>
  {/snippet}
</CodeExercise>

<style>
  p {
    font-weight: 650;
    text-align: center;
  }
</style>
