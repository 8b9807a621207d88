<script lang="ts">
  import { floorDrawing } from '$lib/dungeons/notebook/drawings.ts';
  import Floor from '../drawing/floor/FloorDrawing.svelte';

  let { data }: { data: unknown } = $props();

  const { floor, costs, route } = $derived(floorDrawing.read(data));
</script>

<Floor
  {floor}
  {route}
  costs={costs.map((cost) => (cost === null ? undefined : Number(cost.toPrecision(3))))}
/>
