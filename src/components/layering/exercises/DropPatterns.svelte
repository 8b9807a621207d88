<script lang="ts">
  import { dropPatterns } from '$lib/layering/exercises/drop-patterns.ts';
  import PlacePatterns from '../input/PlacePatterns.svelte';
</script>

<PlacePatterns definition={dropPatterns} rule="Falling" />
