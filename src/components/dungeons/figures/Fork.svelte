<script lang="ts">
  import { forkedDungeon, foolsTheFlood } from '$lib/dungeons/examples/one-way-shuffles.ts';
  import { fork } from '$lib/dungeons/examples/one-way.ts';
  import FloodStepper from '../players/FloodStepper.svelte';
</script>

<FloodStepper
  id="dungeons-fork"
  title="The fork"
  caption="An arrow in a doorway is a one-way door. Watch the flood fill go through both at once."
  first={fork}
  example={forkedDungeon}
  firstFrame={(steps) => steps.findIndex(({ reached }) => reached > 3)}
  truth={(plan) => (foolsTheFlood(plan) ? 'It is wrong: no player could do this.' : '')}
/>
