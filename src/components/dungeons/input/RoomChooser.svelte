<script lang="ts">
  import Button from '$components/controls/Button.svelte';
  import { hasRoom, type RoomSet } from '$lib/dungeons/exercises/list-the-states.ts';
  import { copyOf, ROOMS } from '$lib/dungeons/exercises/shared/copies.ts';
  import type { FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import KeyCopies from '../drawing/KeyCopies.svelte';
  import type { Look } from '../drawing/plan/scene.ts';

  interface Props {
    plan: FloorPlan;
    done: readonly RoomSet[];
    wrong?: RoomSet;
    answer?: (rooms: RoomSet) => void;
  }

  let { plan, done, wrong, answer }: Props = $props();
  const asked = $derived(done.length);
  let draft: { plan: FloorPlan; copy: number; rooms: RoomSet } | undefined = $state.raw();
  const chosen = $derived(
    draft?.plan === plan && draft.copy === asked ? draft.rooms : (wrong ?? 0),
  );
  const isChosen = (state: number): boolean =>
    hasRoom([...done, chosen][copyOf(state)] ?? 0, state % ROOMS);

  function look(state: number): Look | undefined {
    if (!isChosen(state)) return undefined;
    return { tone: copyOf(state) === asked ? 'waiting' : 'done', badge: '✓' };
  }

  function toggle(state: number): void {
    draft = { plan, copy: asked, rooms: chosen ^ (1 << (state % ROOMS)) };
  }
</script>

<KeyCopies {plan} {look} {isChosen} only={answer && asked} onpick={answer && toggle} />
{#if answer}
  <div class="row choices">
    <Button
      label={chosen === 0 ? 'In no room' : 'In these rooms'}
      icon="check"
      look={chosen === 0 ? undefined : 'primary'}
      onclick={() => answer(chosen)}
    />
  </div>
{/if}
