<script lang="ts">
  import Later from '../figure/Later.svelte';
  import { loadView } from './views.ts';

  let { id }: { id: string } = $props();
</script>

{#key id}<Later load={async () => ({ default: await loadView(id) })} props={{}} />{/key}
