<script lang="ts">
  import { buildLayers } from '$lib/layering/exercises/build-layers.ts';
  import PlacePatterns from '../input/PlacePatterns.svelte';
</script>

<PlacePatterns definition={buildLayers} rule="Layer-on-top" />
