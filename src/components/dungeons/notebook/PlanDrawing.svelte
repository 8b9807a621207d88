<script lang="ts">
  import { planDrawing } from '$lib/dungeons/notebook/drawings.ts';
  import Plan from '../drawing/plan/PlanDrawing.svelte';
  import type { Look } from '../drawing/plan/scene.ts';

  let { data }: { data: unknown } = $props();

  const { plan, route = [], marked = [], visits = [] } = $derived(planDrawing.read(data));
  const names = $derived(plan.rooms.map(({ name }) => name));
  const most = $derived(Math.max(...visits));
  const short = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

  function look(room: string): Look {
    const place = names.indexOf(room);
    const times = visits[place];
    return {
      tone: marked.includes(place) ? 'done' : undefined,
      ...(times > 0 && { badge: short.format(times), shade: times / most }),
    };
  }
</script>

<Plan
  {plan}
  {look}
  route={route.map((place) => names[place])}
  adventurer={{ room: names[route[0]] ?? plan.start }}
/>
