<script lang="ts">
  import { LANGUAGE_NAMES, LANGUAGES } from '$lib/exercise/language.ts';
  import Choice from '../controls/Choice.svelte';
  import { language } from './language.svelte.ts';
</script>

<Choice
  label="Language"
  hideLabel
  bind:value={language.current}
  options={LANGUAGES.map((each) => [each, LANGUAGE_NAMES[each]] as const)}
/>
