<script lang="ts">
  import { replayBuilds, replaySteps } from '$lib/exercise/replay.ts';
  import type { Verdict } from '$lib/exercise/types.ts';
  import { earlierAttempts, type NumberedAttempt } from '$lib/progress/earlier-work.ts';
  import type { ExerciseRecord } from '$lib/progress/record.ts';
  import { percent } from '$lib/words.ts';
  import AtRevision from './AtRevision.svelte';
  import EarlierWork from './EarlierWork.svelte';
  import type { View } from './host.ts';
  import Prompt from './Prompt.svelte';

  let { view: latest, record }: { view: View; record: ExerciseRecord } = $props();

  const label = ({ number, attempt: { score, finished } }: NumberedAttempt): string =>
    `Attempt ${number}: ${percent(score)}${finished ? '' : ', not finished'}`;
</script>

{#snippet line(answer: string, { right, message }: Verdict, question = '')}
  <li>
    <span role="img" aria-label={right ? 'Right' : 'Wrong'}>{right ? '✓' : '✗'}</span>
    {question} <b>{answer}</b> · {message}
  </li>
{/snippet}

<EarlierWork items={earlierAttempts(record)} {label}>
  {#snippet show({ attempt: { seed, revision, tries } })}
    <AtRevision view={latest} {revision}>
      {#snippet children(view)}
        {#if 'board' in view}
          {const { definition } = $derived(view)}
          {const instance = $derived(definition.generate(seed))}
          {const { judged, done } = $derived(replaySteps(definition, instance, tries))}
          <p class="prompt"><Prompt text={definition.prompt(instance)} /></p>
          {@render view.board({ instance, done })}
          <ul>
            {#each judged as { done: before, move, verdict }, index (index)}
              {@render line(
                definition.describe(instance, before, move),
                verdict,
                definition.question(instance, before),
              )}
            {/each}
          </ul>
        {:else if 'editor' in view}
          {const { definition } = $derived(view)}
          {const instance = $derived(definition.generate(seed))}
          {const { judged, done } = $derived(replayBuilds(definition, instance, tries))}
          <p class="prompt"><Prompt text={definition.prompt(instance)} /></p>
          {@render view.editor({
            instance,
            build: done.at(-1) ?? judged.at(-1)?.move ?? definition.start(instance),
          })}
          <ul>
            {#each judged as { move, verdict }, index (index)}
              {@render line(definition.describe(instance, move), verdict)}
            {/each}
          </ul>
        {/if}
      {/snippet}
    </AtRevision>
  {/snippet}
</EarlierWork>
