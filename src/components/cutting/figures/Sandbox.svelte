<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import * as v from 'valibot';
  import { Experiment } from '$components/browser/experiment.svelte.ts';
  import { download } from '$components/browser/files.ts';
  import { freshSeed } from '$components/browser/fresh-seed.ts';
  import { saveSvg } from '$components/browser/save-svg.ts';
  import { recall, remember } from '$components/browser/storage.ts';
  import Button from '$components/controls/Button.svelte';
  import Choice from '$components/controls/Choice.svelte';
  import { History } from '$components/controls/history.svelte.ts';
  import Message from '$components/controls/Message.svelte';
  import Notebook from '$components/code/Notebook.svelte';
  import Figure from '$components/figure/Figure.svelte';
  import type { Linkable } from '$components/figure/host.ts';
  import { notebook } from '$lib/cutting/programs/notebook.ts';
  import { witnessOf } from '$lib/cutting/algorithms/fewest-cuts.ts';
  import { randomLevel, TRAP_LEVEL, type Level } from '$lib/cutting/level.ts';
  import { narrateFindings } from '$lib/cutting/narrate/findings.ts';
  import {
    examine,
    LONGEST_SHOWN_TEXT,
    workingsSchema,
    type Findings,
    type Workings,
  } from '$lib/cutting/sandbox.ts';
  import { formatSegments } from '$lib/cutting/segment.ts';
  import { createRandom } from '$lib/random.ts';
  import { checked, wholeNumber } from '$lib/schema.ts';
  import AnswerDrawing from '../drawing/AnswerDrawing.svelte';
  import { marksOf } from '../drawing/marks.ts';
  import RulePlayer from '../players/RulePlayer.svelte';
  import RuleSelect from '../input/RuleSelect.svelte';
  import TextPane from '../sandbox/TextPane.svelte';
  import SegmentEditor from '../input/SegmentEditor.svelte';

  const ID = 'cutting-sandbox';
  const history = new History<Workings>({
    text: formatSegments(TRAP_LEVEL),
    ends: 'inclusive',
    rule: 'ends-first',
  });
  const reader = new Experiment<Workings, Findings>(
    () => new Worker(new URL('../workers/examine.worker.ts', import.meta.url), { type: 'module' }),
  );
  let showsStars = $state(false);
  let isStepping = $state(false);
  let step = $state(0);
  let svg: SVGSVGElement | undefined = $state();
  let lastTyped: Workings | undefined;

  const { text, ends, rule } = $derived(history.current);
  const isLong = $derived(text.length > LONGEST_SHOWN_TEXT);
  const findings = $derived(isLong ? reader.latest : examine({ text, ends, rule }));
  const {
    level = [],
    fewest = [],
    cuts = [],
    faults = [],
  } = $derived(findings ?? {}) as Partial<Findings>;
  const isDrawn = $derived(findings !== undefined && !findings.notDrawn);

  function change(changes: Partial<Workings>, continues = false): void {
    history[continues ? 'replace' : 'push']({ ...history.current, ...changes });
    step = 0;
    if (!isLong) remember(ID, history.current);
  }

  function travel(direction: 'undo' | 'redo'): void {
    history[direction]();
    if (!isLong) remember(ID, history.current);
  }

  function type(typed: string): void {
    change({ text: typed }, lastTyped === history.current);
    lastTyped = history.current;
  }

  const use = (next: Level, continues = false): void =>
    change({ text: formatSegments(next, ends) }, continues);

  $effect(() => {
    const workings: Workings | undefined = isLong ? { text, ends, rule } : undefined;
    untrack(() => (workings ? reader.start(workings) : reader.clear()));
  });

  onMount(() => history.reset(recall(ID, workingsSchema) ?? history.current));

  const shape = v.object({
    workings: workingsSchema,
    showsStars: v.boolean(),
    isStepping: v.boolean(),
    step: wholeNumber(0, Infinity),
  });
  const link: Linkable = {
    keepsWork: true,
    save: () => ({ workings: history.current, showsStars, isStepping, step }),
    restore(state) {
      const linked = checked(shape, state, 'This link');
      history.push(linked.workings);
      ({ showsStars, isStepping, step } = linked);
    },
  };
</script>

<Figure
  id={ID}
  title="Your own segments"
  caption="The drawing and the text are the same list: change either, and the other follows. Changing the drawing rewrites the text as plain pairs; Undo brings yours back."
  link={isLong ? undefined : link}
>
  {#if isDrawn && isStepping && level.length > 0}
    <RulePlayer {level} {rule} {ends} bind:index={step} height={350} />
  {:else if isDrawn}
    <SegmentEditor
      segments={level}
      cuts={[...marksOf(cuts), ...marksOf(cuts.length > fewest.length ? fewest : [], 'better')]}
      starred={showsStars ? witnessOf(level) : []}
      height={Math.max(350, Math.min(level.length, 40) * 14 + 80)}
      {ends}
      onchange={faults.length === 0 ? use : undefined}
      bind:svg
    />
  {/if}
  <Message text={reader.error ?? (findings ? narrateFindings(findings) : 'Reading…')} />
  <div class="settings">
    <RuleSelect bind:rule={() => rule, (next) => change({ rule: next })} />
    <Choice
      label="Ends"
      bind:value={() => ends, (next) => change({ ends: next })}
      options={[
        ['inclusive', 'Inclusive'],
        ['exclusive', 'Exclusive'],
      ]}
    />
    <label class="inline-field">
      <input type="checkbox" bind:checked={showsStars} />Star a witness
    </label>
    <label class="inline-field">
      <input type="checkbox" bind:checked={isStepping} />Step by step
    </label>
  </div>
  <div class="settings">
    <Button
      label="Undo"
      icon="undo"
      iconOnly="narrow"
      disabled={!history.canUndo}
      onclick={() => travel('undo')}
    />
    <Button
      label="Redo"
      icon="redo"
      iconOnly="narrow"
      disabled={!history.canRedo}
      onclick={() => travel('redo')}
    />
    <Button
      label="New example"
      icon="dice"
      onclick={() => use(randomLevel(createRandom(freshSeed()), 10))}
    />
    <Button label="Clear" disabled={text === ''} onclick={() => use([])} />
    <Button
      label="Save as SVG"
      icon="save"
      disabled={!svg}
      onclick={() => svg && saveSvg('cuts.svg', svg)}
    />
    <Button
      label="Save the cuts"
      icon="save"
      disabled={cuts.length === 0}
      onclick={() => download('cuts.txt', `${cuts.join('\n')}\n`, 'text/plain')}
    />
  </div>
  <TextPane {text} {faults} ontype={type} onopen={(opened) => change({ text: opened })} />
  {#if isDrawn}
    <Notebook
      id="cutting"
      functionName={notebook.functionName}
      starter={notebook.sources.javascript}
      args={[level]}
    >
      {#snippet draw(answer)}<AnswerDrawing {level} {answer} {ends} />{/snippet}
    </Notebook>
  {/if}
</Figure>
