<script lang="ts" module>
  import { loadJson } from '../../loading/load.ts';
  import { dataPath, sitePath } from '../browser/address.ts';

  let askable: Promise<string[]> | undefined;

  const askableFigures = (): Promise<string[]> =>
    (askable ??= loadJson(dataPath('/question-figures.json')));
</script>

<script lang="ts">
  let { id, fragment }: { id: string; fragment: string } = $props();
</script>

{#await askableFigures() then ids}
  {#if ids.includes(id)}
    <small class="no-print">
      <a href={sitePath('/teach/question/') + fragment} target="_blank">
        Teachers: set this as a question (opens a new tab)
      </a>
    </small>
  {/if}
{/await}
