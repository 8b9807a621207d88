<script lang="ts">
  import { mendLayers } from '$lib/layering/exercises/mend-layers.ts';
  import LayerProgram from '../input/LayerProgram.svelte';
</script>

<LayerProgram definition={mendLayers} />
