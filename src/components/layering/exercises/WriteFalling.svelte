<script lang="ts">
  import { writeFalling } from '$lib/layering/exercises/write-falling.ts';
  import LayerProgram from '../input/LayerProgram.svelte';
</script>

<LayerProgram definition={writeFalling} />
