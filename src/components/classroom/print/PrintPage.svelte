<script lang="ts">
  import { onMount } from 'svelte';
  import { assignmentCode } from '$lib/classroom/assignment-name.ts';
  import type { Assignment } from '$lib/classroom/model.ts';
  import { countPoints } from '$lib/classroom/rule-words.ts';
  import { latestSet, revisionsOfSet } from '$lib/classroom/worksheet-set.ts';
  import { LANGUAGE_NAMES, LANGUAGES } from '$lib/exercise/language.ts';
  import type { Language } from '$lib/exercise/program.ts';
  import { InputError } from '$lib/input-error.ts';
  import type { Outline, OutlineChapter } from '$lib/outline.ts';
  import { deriveSeed } from '$lib/random.ts';
  import { sitePath } from '../../browser/address.ts';
  import { language as remembered } from '../../code/language.svelte.ts';
  import Button from '../../controls/Button.svelte';
  import Live from '../../controls/Live.svelte';
  import Message from '../../controls/Message.svelte';
  import type { View } from '../../exercise/host.ts';
  import { exercisesOf } from '../assigned.ts';
  import HostedExercise from '../HostedExercise.svelte';
  import { freshId } from '../student/learners.ts';
  import { hasView, loadItem, paperItemOf, type PaperItem } from './paper-items.ts';
  import PaperExercise from './PaperExercise.svelte';
  import PaperSource from './PaperSource.svelte';
  import { picturesAndFonts, stampOf, stampPages, type Sheet } from './sheets.ts';

  let { outline }: { outline: Outline } = $props();
  const MAX_VERSIONS = 100;
  // svelte-ignore state_referenced_locally
  let source: OutlineChapter | Assignment | undefined = $state.raw(outline[0]);
  let versions = $state(2);
  let withCode = $state(true);
  let language: Language = $state('javascript');
  let freshSet = $state('');
  let typedSet: string | undefined = $state();
  const assignment = $derived(source && !('lessons' in source) ? source : undefined);
  const exercises = $derived.by(() => {
    if (source && 'lessons' in source) return source.lessons.flatMap((lesson) => lesson.exercises);
    return source ? exercisesOf(source, outline) : [];
  });
  // An assignment has its own revisions, so its set needs no ending.
  const set = $derived(typedSet ?? (freshSet && latestSet(freshSet, assignment ? [] : exercises)));
  let makings = 0;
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
    language = remembered.current;
    freshSet = freshId().slice(-4);
  });

  function chapterItems(name: string, ids: readonly string[]): PaperItem[] {
    const revisions = revisionsOfSet(name, exercises);
    const latest = latestSet(name, exercises);
    if (latest.toLowerCase() !== name.toLowerCase()) newerSet = latest;
    return ids.map((id) => ({ id, revision: revisions[id] }));
  }

  async function make(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!source) return;
    const [{ title }, name, making] = [source, set.trim(), ++makings];
    const code = assignment && assignmentCode(assignment);
    const ids = exercises.filter(({ kind }) => withCode || kind !== 'code').map(({ id }) => id);
    sheets = [];
    isReady = false;
    newerSet = undefined;
    problem = ids.length > 0 ? undefined : 'This has only coding questions, so keep those ticked.';
    let items: PaperItem[];
    try {
      items = assignment ? ids.map((id) => paperItemOf(assignment, id)) : chapterItems(name, ids);
      await Promise.all(items.map(loadItem));
    } catch (error) {
      problem = error instanceof InputError ? error.message : NOT_ARRIVED;
      return;
    }
    if (making !== makings || items.length === 0) return;
    shown = drawn = 0;
    sheets = [false, true].flatMap((isKey) =>
      Array.from({ length: versions }, (_, index) => ({
        version: index + 1,
        isKey,
        title,
        set: name,
        language,
        items,
        code,
      })),
    );
  }

  // One sheet at a time, so that the page stays live while a class's worth is drawn.
  $effect(() => {
    const these = sheets;
    if (these.length === 0 || drawn < shown * these[0].items.length) return;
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
      <PaperSource {outline} bind:source />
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
      answer keys come after all the worksheets. To mix chapters, <a
        href={sitePath('/teach/assign/')}
      >
        make an assignment
      </a> and print that.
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
      Solvable{sheet.code ? ` · code ${sheet.code}` : ''} · set {sheet.set} · version {sheet.version}
    </p>
    <h2><bdi>{sheet.title}</bdi>: {sheet.isKey ? 'answer key' : 'worksheet'}</h2>
    <p>
      {sheet.isKey
        ? 'Where a step has several right answers, this key takes one, and its later steps follow from that. A student who takes another may differ from there on, and still be right.'
        : 'Name: ________________________________'}
    </p>
    {#if sheet.items[0].points !== undefined}
      <p>
        <b>{countPoints(sheet.items.reduce((sum, { points = 0 }) => sum + points, 0))} in all</b>
      </p>
    {/if}
    {#each sheet.items as item, index (item.id)}
      {#snippet show(view?: View)}
        <PaperExercise
          {item}
          {view}
          seed={deriveSeed(sheet.set, sheet.version, item.id)}
          number={index + 1}
          isKey={sheet.isKey}
          language={sheet.language}
          stamp={stampOf(sheet)}
          ondrawn={() => drawn++}
        />
      {/snippet}
      {#if hasView(item)}
        <HostedExercise id={item.id} revision={item.revision} question={item.question} {show} />
      {:else}{@render show()}{/if}
    {/each}
  </article>
{/each}
