<script lang="ts">
  import type { Language } from '$lib/exercise/program.ts';
  import { narrateStep } from '$lib/program-trace/narrate.ts';
  import Code from '../../code/Code.svelte';
  import type { TracedRun } from '../../trace/trace-program.ts';
  import Variables from '../../trace/Variables.svelte';
  import SlideHalf from './SlideHalf.svelte';

  interface Props {
    isRight: boolean;
    isShown: boolean;
    source: string;
    language: Language;
    traced?: TracedRun;
    /** Undefined while the program is only being read, when it has all the room. */
    at?: number;
  }

  let { isRight, isShown, source, language, traced, at }: Props = $props();
  const heading = $derived(isRight ? 'A right program' : 'One student’s program');
  const now = $derived(at === undefined ? undefined : traced?.reader.at(at));
</script>

<SlideHalf {isRight} {heading} {isShown} said={traced && now && narrateStep(traced.reader, now)}>
  <div class="program">
    {#if isShown}
      <div class="code">
        <Code source={source.trimEnd()} {language} lit={now?.line} numbered scrollLabel={heading} />
      </div>
    {/if}
    {#if traced && now}
      {const { Drawing, drawingProps, reader } = $derived(traced)}
      <div class={['values', { drawn: Drawing }]}>
        {#if Drawing}
          <svelte:boundary>
            <Drawing {...drawingProps} {reader} state={now} {source} />
            {#snippet failed()}<Variables {now} />{/snippet}
          </svelte:boundary>
        {:else}<Variables {now} />{/if}
      </div>
    {/if}
  </div>
</SlideHalf>

<style>
  .program {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.3rem;
    min-height: var(--program-height);
  }
  .code {
    display: flex;
    flex: 1 1 9rem;
    flex-direction: column;
    padding: 0.2rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
    contain: size;
  }
  .values:not(.drawn) {
    display: flex;
    height: 10rem;
  }
</style>
