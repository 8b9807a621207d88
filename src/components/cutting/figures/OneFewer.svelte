<script lang="ts">
  import { onMount } from 'svelte';
  import * as v from 'valibot';
  import Button from '$components/controls/Button.svelte';
  import Message from '$components/controls/Message.svelte';
  import Figure from '$components/figure/Figure.svelte';
  import type { Linkable } from '$components/figure/link.ts';
  import { witnessOf } from '$lib/cutting/algorithms/fewest-cuts.ts';
  import { FIRST_LEVEL } from '$lib/cutting/examples/levels.ts';
  import { levelSchema, MAX_DRAWN, positionSchema, type Level } from '$lib/cutting/level.ts';
  import { narrateOneFewer } from '$lib/cutting/narrate/witness.ts';
  import { checked, listOf } from '$lib/schema.ts';
  import { marksOf } from '../drawing/marks.ts';
  import CutPicker from '../game/CutPicker.svelte';
  import { exampleLevel, lastGame, levelForm } from '../input/level-input.ts';
  import InputSettings from '$components/figure/InputSettings.svelte';
  import Pin from '$components/figure/Pin.svelte';

  let level = $state.raw(FIRST_LEVEL);
  let cuts: readonly number[] = $state.raw([]);
  let hasFailed = $state(false);
  onMount(() => (level = lastGame()?.puzzle ?? level));

  const witness = $derived(witnessOf(level));
  const allowed = $derived(witness.length - 1);
  const isOver = $derived(cuts.length >= allowed);
  const isLit = $derived(hasFailed || isOver);

  function begin(next: Level): void {
    [level, cuts, hasFailed] = [next, [], next === level && isLit];
  }

  const shape = v.object({
    level: levelSchema,
    cuts: listOf(positionSchema, MAX_DRAWN),
    hasFailed: v.boolean(),
  });
  const link: Linkable = {
    save: () => ({ level, cuts, hasFailed }),
    restore(state) {
      ({ level, cuts, hasFailed } = checked(shape, state, 'This link'));
      cuts = cuts.slice(0, allowed);
    },
  };
</script>

<Figure
  id="cutting-one-fewer"
  title="Beat the sweep"
  caption="You have one cut fewer than the sweep used. When they run out, some segments get stars. Try again, and watch those."
  {link}
>
  <Pin>
    <CutPicker
      segments={level}
      cuts={marksOf(cuts)}
      starred={isLit ? witness : []}
      melts
      height={330}
      {allowed}
      oncut={isOver ? undefined : (at) => (cuts = [...cuts, at])}
    />
    <div class="game-status" data-later-marks="star">
      <Message text={narrateOneFewer(level, cuts, isLit)} tone={isOver ? 'wrong' : 'plain'} />
    </div>
  </Pin>
  <InputSettings input={level} example={exampleLevel} form={levelForm} onchange={begin}>
    <Button
      label="Try again"
      icon="restart"
      disabled={cuts.length === 0}
      onclick={() => begin(level)}
    />
  </InputSettings>
</Figure>
