<script lang="ts">
  import type { MarkedAttempt } from '$lib/classroom/mark-exercise.ts';
  import { replayBuilds, replaySteps, type JudgedMove } from '$lib/exercise/replay.ts';
  import type { Verdict } from '$lib/exercise/types.ts';
  import type { View } from '../../exercise/host.ts';
  import Prompt from '../../exercise/Prompt.svelte';
  import Player from '../../player/Player.svelte';

  let { view, attempt }: { view: View; attempt: MarkedAttempt } = $props();

  interface Moment {
    label: 'start' | 'right' | 'wrong';
    sentence: string;
    done: readonly unknown[];
    move: unknown;
  }

  const { definition } = $derived(view);
  const instance = $derived(
    definition.kind === 'code' ? undefined : definition.generate(attempt.seed),
  );

  const start = (sentence: string, move?: unknown): Moment => ({
    label: 'start',
    sentence,
    done: [],
    move,
  });

  function moment({ done, move, verdict }: JudgedMove<unknown>, what: string): Moment {
    const sentence = `${what} · ${verdict.right ? '✓' : '✗'} ${verdict.message}`;
    return {
      label: verdict.right ? 'right' : 'wrong',
      sentence,
      move,
      done: verdict.right ? [...done, move] : done,
    };
  }

  const steps = $derived.by((): Moment[] => {
    if (definition.kind === 'code') {
      const ran = ({ source, verdict }: { source: string; verdict?: Verdict }): Moment =>
        verdict
          ? moment({ done: [], move: source, verdict }, 'The student’s program')
          : start('This program ran too long, and was not marked.', source);
      return [
        start('The starting code.', definition.languages.javascript.starter),
        ...(attempt.programs ?? []).map(ran),
      ];
    }
    if (definition.kind === 'break') {
      const { judged } = replayBuilds(definition, instance, attempt.tries);
      const first = start('What the student was given.', definition.start(instance));
      return [first, ...judged.map((each, index) => moment(each, `Try ${index + 1}`))];
    }
    const { judged } = replaySteps(definition, instance, attempt.tries);
    const said = ({ done, move }: JudgedMove<unknown>): string =>
      `${definition.question(instance, done)} “${definition.describe(instance, done, move)}”`;
    return [
      start(definition.question(instance, [])),
      ...judged.map((each) => moment(each, said(each))),
    ];
  });
</script>

<p class="prompt">
  <Prompt
    text={definition.kind === 'code'
      ? definition.languages.javascript.prompt
      : definition.prompt(instance)}
  />
</p>
<figure class="replay">
  <Player
    {steps}
    index={definition.kind === 'code' ? steps.length - 1 : 0}
    narrate={({ sentence }) => sentence}
    isKeyMoment={({ label }) => label === 'wrong'}
  >
    {#snippet drawing({ label, done, move })}
      {#if 'board' in view}
        {@render view.board({ instance, done, wrong: label === 'wrong' ? move : undefined })}
      {:else if 'editor' in view}
        {@render view.editor({ instance, build: move })}
      {:else}
        <pre class="program code-cell">{move}</pre>
      {/if}
    {/snippet}
  </Player>
</figure>

<style>
  .replay {
    margin: 0;
    container: panel / inline-size;
  }
</style>
