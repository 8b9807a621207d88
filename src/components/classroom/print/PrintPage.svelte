<script lang="ts">
  import { onMount } from 'svelte';
  import { latestSet, revisionsOfSet } from '$lib/classroom/worksheet-set.ts';
  import { LANGUAGE_NAMES, LANGUAGES } from '$lib/exercise/language.ts';
  import type { Language } from '$lib/exercise/program.ts';
  import type { Revisions } from '$lib/exercise/revision.ts';
  import { explain } from '$lib/input-error.ts';
  import type { Outline } from '$lib/outline.ts';
  import { deriveSeed } from '$lib/random.ts';
  import { language as remembered } from '../../code/language.svelte.ts';
  import Button from '../../controls/Button.svelte';
  import Live from '../../controls/Live.svelte';
  import Message from '../../controls/Message.svelte';
  import { loadView } from '../../embed/views.ts';
  import HostedExercise from '../HostedExercise.svelte';
  import { freshId } from '../student/learners.ts';
  import PaperExercise from './PaperExercise.svelte';
  import { picturesAndFonts, stampOf, stampPages, type Sheet } from './sheets.ts';

  let { outline }: { outline: Outline } = $props();
  const MAX_VERSIONS = 100;
  let chapterIndex = $state(0);
  let versions = $state(2);
  let withCode = $state(true);
  let language: Language = $state('javascript');
  let freshSet = $state('');
  let typedSet: string | undefined = $state();
  const exercises = $derived(outline[chapterIndex].lessons.flatMap((lesson) => lesson.exercises));
  const set = $derived(typedSet ?? (freshSet && latestSet(freshSet, exercises)));
  /** Where the sheets on show are from before a revision, the set that has today's questions. */
  let newerSet: string | undefined = $state();
  let sheets: Sheet[] = $state.raw([]);
  let shown = $state(0);
  let drawn = $state(0);
  let isReady = $state(false);
  let problem: string | undefined = $state();
  const NOT_ARRIVED =
    'Part of the worksheets did not arrive. Check your connection and reload the page.';

  onMount(() => {
    const wanted = new URLSearchParams(location.search).get('chapter');
    chapterIndex = Math.max(
      0,
      outline.findIndex(({ id }) => id === wanted),
    );
    language = remembered.current;
    freshSet = freshId().slice(-4);
  });

  async function make(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { title } = outline[chapterIndex];
    const name = set.trim();
    const ids = exercises.filter(({ kind }) => withCode || kind !== 'code').map(({ id }) => id);
    sheets = [];
    isReady = false;
    problem = newerSet = undefined;
    let revisions: Revisions;
    try {
      revisions = revisionsOfSet(name, exercises);
    } catch (error) {
      problem = explain(error);
      return;
    }
    const latest = latestSet(name, exercises);
    if (latest.toLowerCase() !== name.toLowerCase()) newerSet = latest;
    try {
      await Promise.all(ids.map(loadView));
    } catch {
      problem = NOT_ARRIVED;
      return;
    }
    shown = drawn = 0;
    sheets = [false, true].flatMap((isKey) =>
      Array.from({ length: versions }, (_, index) => ({
        version: index + 1,
        isKey,
        title,
        set: name,
        language,
        ids,
        revisions,
      })),
    );
  }

  // One sheet at a time, so that the page stays live while a class's worth is drawn.
  $effect(() => {
    const these = sheets;
    if (these.length === 0 || drawn < shown * these[0].ids.length) return;
    if (shown < these.length) {
      const timer = setTimeout(() => shown++, 30);
      return () => clearTimeout(timer);
    }
    picturesAndFonts().then(
      () => (isReady ||= these === sheets),
      () => (problem = NOT_ARRIVED),
    );
  });
  $effect(() => stampPages(sheets));
</script>

<div class="no-print">
  <Live>
    <form class="row end" onsubmit={make}>
      <label class="field">
        Chapter
        <select bind:value={chapterIndex}>
          {#each outline as { id, title }, index (id)}<option value={index}>{title}</option>{/each}
        </select>
      </label>
      <label class="field">
        Versions <input type="number" required min="1" max={MAX_VERSIONS} bind:value={versions} />
      </label>
      <label class="field">
        Set <input
          type="text"
          required
          size="11"
          maxlength="26"
          bind:value={() => set, (text) => (typedSet = text)}
        />
      </label>
      <label class="inline-field">
        <input type="checkbox" bind:checked={withCode} /> With the coding questions
      </label>
      <label class="field">
        Language
        <select bind:value={language} disabled={!withCode}>
          {#each LANGUAGES as each (each)}<option value={each}>
              {LANGUAGE_NAMES[each]}
            </option>{/each}
        </select>
      </label>
      <Button type="submit" label="Make the worksheets" look="primary" />
    </form>
    <small>
      Each page carries its set and version. Type the same set to get the same sheets again. The
      answer keys come after all the worksheets.
    </small>
    {#if newerSet}
      <Message
        text="This set keeps the questions that it has always had. Some have been improved since. To get those, use the set {newerSet}"
        tone="hint"
      />
    {/if}
    <Message text={problem} tone="wrong" />
    {#if sheets.length > 0}
      <div class="row">
        <Button label="Print" look="primary" disabled={!isReady} onclick={() => print()} />
        <progress value={isReady ? 1 : shown / (sheets.length + 1)} aria-label="Sheets drawn"
        ></progress>
      </div>
    {/if}
  </Live>
</div>

{#if sheets.length > 0 && !isReady}
  <p class="print-only">
    <b>These sheets were printed before they were all drawn. Print them again.</b>
  </p>
{/if}
{#each sheets.slice(0, shown) as sheet, place (sheet)}
  <article class="paper" style:page="sheet-{place}">
    <!-- Not in capitals: “9B” is another set than “9b”. -->
    <p class="eyebrow" style:text-transform="none">
      Solvable · set {sheet.set} · version {sheet.version}
    </p>
    <h2>{sheet.title}: {sheet.isKey ? 'answer key' : 'worksheet'}</h2>
    <p>
      {sheet.isKey
        ? 'Where a step has several right answers, this key takes one, and its later steps follow from that. A student who takes another may differ from there on, and still be right.'
        : 'Name: ________________________________'}
    </p>
    {#each sheet.ids as id, index (id)}
      <HostedExercise {id} revision={sheet.revisions[id]}>
        {#snippet show(view)}
          <PaperExercise
            {view}
            seed={deriveSeed(sheet.set, sheet.version, id)}
            number={index + 1}
            isKey={sheet.isKey}
            language={sheet.language}
            stamp={stampOf(sheet)}
            ondrawn={() => drawn++}
          />
        {/snippet}
      </HostedExercise>
    {/each}
  </article>
{/each}
