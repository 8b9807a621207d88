<script lang="ts">
  import { NOT_MARKED } from '$lib/classroom/feedback.ts';
  import type { MarkedAttempt, MarkedProgram } from '$lib/classroom/mark-exercise.ts';
  import { describeWritten, wayOf } from '$lib/exercise/how-written.ts';
  import type { Language } from '$lib/exercise/program.ts';
  import { replayBuilds, replaySteps, type JudgedMove } from '$lib/exercise/replay.ts';
  import Code from '../../code/Code.svelte';
  import type { View } from '../../exercise/host.ts';
  import Prompt from '../../exercise/Prompt.svelte';
  import Player from '../../player/Player.svelte';

  let { view, attempt }: { view: View; attempt: MarkedAttempt } = $props();

  interface Moment {
    label: 'start' | 'right' | 'wrong';
    sentence: string;
    done: readonly unknown[];
    move: unknown;
    language?: Language;
  }

  const { definition } = $derived(view);
  const instance = $derived(
    definition.kind === 'code' ? undefined : definition.generate(attempt.seed),
  );

  const firstLanguage = $derived(attempt.programs?.[0]?.language ?? 'javascript');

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

  function ran(program: MarkedProgram): Moment {
    const { source, language, verdict, obstacle = 'timed-out' } = program;
    const what = `The student’s program, ${describeWritten({ way: wayOf(program), languages: [language] })}`;
    const shown = verdict
      ? moment({ done: [], move: source, verdict }, what)
      : start(`${what} · ${NOT_MARKED[obstacle]}.`, source);
    return { ...shown, language };
  }

  const steps = $derived.by((): Moment[] => {
    if (definition.kind === 'code') {
      return [
        start('The starting code.', definition.languages[firstLanguage].starter),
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
      ? definition.languages[firstLanguage].prompt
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
    {#snippet drawing({ label, done, move, language = firstLanguage })}
      {#if 'board' in view}
        {@render view.board({ instance, done, wrong: label === 'wrong' ? move : undefined })}
      {:else if 'editor' in view}
        {@render view.editor({ instance, build: move })}
      {:else}
        <div class="program code-cell">
          <Code source={String(move).trimEnd()} {language} numbered />
        </div>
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
