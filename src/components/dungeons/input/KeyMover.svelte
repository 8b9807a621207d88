<script lang="ts">
  import Choice from '$components/controls/Choice.svelte';
  import Message from '$components/controls/Message.svelte';
  import Figure from '$components/figure/Figure.svelte';
  import InputSettings from '$components/figure/InputSettings.svelte';
  import Pin from '$components/figure/Pin.svelte';
  import Button from '$components/controls/Button.svelte';
  import { findAnswer } from '$lib/dungeons/algorithms/answer.ts';
  import { lyingKeys, moveKey, planSchema, type FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import { checked } from '$lib/schema.ts';
  import { count } from '$lib/words.ts';
  import { planForm } from './dungeon-form.ts';
  import PlanDrawing from '../drawing/plan/PlanDrawing.svelte';
  import ReasonPlan from '../drawing/ReasonPlan.svelte';

  interface Props {
    id: string;
    title: string;
    caption: string;
    first: FloorPlan;
    firstKey: string;
    example: (seed: number) => FloorPlan;
  }

  let { first, firstKey, example, ...frame }: Props = $props();
  let plan = $derived(first);
  /** The key to move, or null for the start. */
  let chosen: string | null = $derived(firstKey);
  const keys = $derived(lyingKeys(plan));
  const moving = $derived(chosen === null || keys.includes(chosen) ? chosen : (keys[0] ?? null));
  const { path, reason, whyNot } = $derived(findAnswer(plan));
  const route = $derived(path?.map(({ adventurer }) => adventurer.room));
  const text = $derived(
    route
      ? route.length === 1 && plan.rooms.every((room) => room.locked.length === 0 && !room.goal)
        ? 'Nothing is locked, so there is nothing to do.'
        : `Solvable. A shortest route takes ${count(route.length - 1, 'move')}: ${route.join(', ')}.`
      : whyNot.join(' '),
  );

  const action = $derived(`Put the ${moving ?? 'start'} in`);
  const onpick = (room: string): void =>
    void (plan = moving === null ? { ...plan, start: room } : moveKey(plan, moving, room));
  const link = {
    save: () => plan,
    restore: (state: unknown) => void (plan = checked(planSchema, state, 'This link')),
  };
</script>

<Figure {...frame} {link}>
  <Pin>
    <div>
      {#if reason}
        <ReasonPlan {plan} {reason} {action} {onpick} />
      {:else}
        <PlanDrawing {plan} {route} adventurer={{ room: plan.start }} {action} {onpick} />
      {/if}
    </div>
    <Choice
      label="Pick a room for the"
      bind:value={() => moving, (key) => (chosen = key)}
      options={[...keys.map((key) => [key, key] as const), [null, 'start ']]}
    />
    <div class="verdict"><Message {text} tone={route ? 'right' : 'wrong'} /></div>
  </Pin>
  <InputSettings input={plan} form={planForm} {example} onchange={(next) => (plan = next)}>
    <Button label="Reset" icon="restart" onclick={() => (plan = first)} />
  </InputSettings>
</Figure>

<style>
  .verdict {
    display: grid;
    min-height: 4rem;
    font-size: 0.92rem;
  }
  @container panel (width < 30rem) {
    .verdict {
      min-height: 8rem;
    }
  }
</style>
