<script lang="ts">
  import { onMount } from 'svelte';
  import type { CommonMistake } from '$lib/classroom/follow-up/common-mistakes.ts';
  import { practiceForClass } from '$lib/classroom/follow-up/practice.ts';
  import type { Assignment } from '$lib/classroom/model.ts';
  import { count } from '$lib/words.ts';
  import Button from '../../controls/Button.svelte';
  import { loadView } from '../../embed/views.ts';
  import type { AssignedItem } from '../assigned.ts';
  import FullScreen from '../FullScreen.svelte';
  import HostedExercise from '../HostedExercise.svelte';
  import { pressOf } from './clicker.ts';
  import MoveSlide from './MoveSlide.svelte';
  import { practiceAddress } from './practice-address.ts';
  import PracticeLink from './PracticeLink.svelte';
  import ProgramSlide from './ProgramSlide.svelte';

  interface Props {
    assignment: Assignment;
    exercises: readonly AssignedItem[];
    mistakes: readonly CommonMistake[];
    /** To be kept off the slides. */
    names: readonly string[];
    onclose: () => void;
  }

  let { assignment, exercises, mistakes, names, onclose }: Props = $props();
  /** A slide is laid out at this size and scaled to the screen. A phone scrolls it instead. */
  const [WIDTH, HEIGHT, LEAST_SCREEN] = [1200, 675, 760];
  /** After the last mistake comes the class's practice link. */
  let shown = $state.raw({ at: 0, choice: 0, atEnd: false });
  let screen = $state({ width: WIDTH, height: HEIGHT });
  let height = $state(HEIGHT);
  let slide: HTMLElement;

  const mistake = $derived(mistakes.at(shown.at));
  const isScaled = $derived(screen.width >= LEAST_SCREEN);
  const scale = $derived(Math.min(screen.width / WIDTH, screen.height / height));
  const link = $derived(practiceAddress(practiceForClass(assignment, mistakes)));

  onMount(() => {
    for (const { id, question } of mistakes.map(({ index }) => exercises[index]))
      loadView(question?.on?.exercise ?? id).catch(() => undefined);
  });

  function turn(by: number, atEnd = false): void {
    const at = shown.at + by;
    if (at >= 0 && at <= mistakes.length) shown = { at, choice: 0, atEnd };
  }

  function turnByKey(event: KeyboardEvent): void {
    const press = pressOf(event);
    if (!press) return;
    event.preventDefault();
    // An early press must not skip a slide that is still being made.
    const isWaiting = press.by > 0 && slide.querySelector('[aria-busy=true]');
    if (!event.repeat && !isWaiting) turn(press.by, press.by < 0);
  }
</script>

<svelte:document onkeydowncapture={turnByKey} />

<FullScreen label="Common mistakes" {onclose}>
  <div
    class={['screen', { scaled: isScaled }]}
    bind:clientWidth={screen.width}
    bind:clientHeight={screen.height}
  >
    <section
      class="slide"
      style:width={isScaled ? `${WIDTH}px` : undefined}
      style:min-height={isScaled ? `${HEIGHT}px` : undefined}
      style:transform={isScaled ? `translate(-50%, -50%) scale(${scale})` : undefined}
      bind:offsetHeight={height}
      bind:this={slide}
    >
      <header>
        <div aria-live="polite">
          <p class="eyebrow" dir="auto">
            {mistake
              ? `${exercises[mistake.index].title} · ${mistake.made} of ${count(mistake.tried, 'student')}`
              : assignment.title}
          </p>
          <h2>{mistake?.kind ?? 'Now you try'}</h2>
        </div>
        <div class="row">
          {#if mistake && mistake.examples.length > 1}
            {const choice = $derived((shown.choice + 1) % mistake.examples.length)}
            <Button
              label="Another example"
              icon="dice"
              iconOnly="narrow"
              look="quiet"
              onclick={() => (shown = { ...shown, choice, atEnd: false })}
            />
          {/if}
          <Button
            label="Previous slide"
            icon="left"
            iconOnly
            look="quiet"
            disabled={shown.at === 0}
            onclick={() => turn(-1)}
          />
          <small>{`${shown.at + 1}/${mistakes.length + 1}`}</small>
          <Button
            label="Next slide"
            icon="right"
            iconOnly
            look="quiet"
            disabled={!mistake}
            onclick={() => turn(1)}
          />
          <Button label="Leave full screen" icon="close" iconOnly look="quiet" onclick={onclose} />
        </div>
      </header>
      {#key shown}
        {#if mistake}
          {const { id, question } = $derived(exercises[mistake.index])}
          {const { examples } = $derived(mistake)}
          {const { choice, atEnd } = $derived(shown)}
          {#if question?.words}<p class="task own-words" dir="auto">{question.words}</p>{/if}
          <HostedExercise {id} {question} revision={examples[choice].attempt.revision}>
            {#snippet show(view)}
              {#if 'draw' in view}
                <ProgramSlide {view} {examples} {choice} {names} {atEnd} />
              {:else}
                <MoveSlide {view} example={examples[choice]} {atEnd} />
              {/if}
            {/snippet}
          </HostedExercise>
        {:else if link}
          <div class="last">
            <PracticeLink {link} square={9}>
              <p>Scan the code for new questions of the same kinds. They are only for practice.</p>
            </PracticeLink>
          </div>
        {/if}
      {/key}
    </section>
  </div>
</FullScreen>

<style>
  .screen {
    --sentence-size: 1rem;
    --program-height: 22rem;
    position: relative;
    height: 100%;
    overflow: auto;
  }
  .screen.scaled {
    --sentence-size: 1.45rem;
    --code-size: 0.95rem;
    --program-height: 25rem;
    overflow: hidden;
  }
  .slide {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    padding: 0.6rem;
    font: 1rem/1.4 var(--font-ui);
  }
  .scaled .slide {
    position: absolute;
    top: 50%;
    left: 50%;
    padding: 0.8rem 1.5rem 0.4rem;
  }
  header {
    display: flex;
    flex-wrap: wrap-reverse;
    align-items: start;
    gap: 0 1rem;
  }
  header > :first-child {
    flex: 1 1 20rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  header .row {
    gap: 0.4rem;
    margin: 0 0 auto auto;
  }
  h2,
  p {
    margin: 0;
  }
  h2 {
    font-size: calc(var(--sentence-size) * 1.25);
  }
  .slide :global(.task) {
    margin: 0;
    font-size: calc(0.4rem + var(--sentence-size) / 2);
    overflow-wrap: anywhere;
  }
  .slide :global(.halves) {
    display: grid;
    gap: 0.6rem 1.5rem;
  }
  .scaled :global(.halves) {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  /* On a phone the halves are one above the other, and the sentence and its buttons stay in view. */
  .screen:not(.scaled) :global(:is(.narration, .transport)) {
    position: sticky;
    bottom: 3.2rem;
    z-index: 1;
  }
  .screen:not(.scaled) :global(.player .transport) {
    bottom: 0;
    height: 3.2rem;
    background: var(--card);
  }
  .screen:not(.scaled) :global(.transport-track) {
    display: none;
  }
  .last {
    margin: auto;
    max-width: 56rem;
    font-size: var(--sentence-size);
  }
</style>
