<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import { placeExercises, type Outline, type PlacedExercise } from '$lib/outline.ts';
  import { count, percent } from '$lib/words.ts';
  import { sitePath } from '../browser/address.ts';
  import Button from '../controls/Button.svelte';
  import Live from '../controls/Live.svelte';
  import Message from '../controls/Message.svelte';
  import ViewById from '../embed/ViewById.svelte';
  import { setExerciseStore } from '../exercise/exercise-progress.svelte.ts';
  import { ignoreRepeatedPresses } from '../exercise/repeated-presses.ts';
  import { practiceStore } from '../progress/current-store.ts';
  import { Review, type MistakesById } from './review.svelte.ts';

  interface Props {
    outline: Outline;
    mistakes: MistakesById;
    /** The attributes that give an element each chapter's colour. */
    accents: Readonly<Record<string, Record<string, string>>>;
  }

  let { outline, mistakes, accents }: Props = $props();

  // A review never touches homework, even while some is under way.
  setExerciseStore(practiceStore);
  const review = untrack(() => new Review(outline, mistakes));
  const { offer, session, results, link, problem } = $derived(review);
  const placed = $derived(placeExercises(outline));
  const exerciseOf = (id: string): PlacedExercise => placed.get(id) as PlacedExercise;
  const item = $derived(session?.items.at(session.at));
  const shownId = $derived(item?.id);
  let heading: HTMLElement | undefined = $state();

  onMount(() => ignoreRepeatedPresses(() => String(session?.at)));

  const moveOn = (action: () => void) => async () => {
    action();
    await tick();
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView({ block: 'start' });
  };
</script>

{#snippet explanation({ explanation }: PlacedExercise)}
  <a href={sitePath(explanation.path)}>{`Read “${explanation.title}” again`}</a>
{/snippet}

<svelte:window onhashchange={() => review.followAddress()} />

<Live wide>
  {#if problem}<div class="text"><Message text={problem} tone="wrong" /></div>{/if}
  {#if session && item && shownId}
    {const exercise = $derived(exerciseOf(shownId))}
    {const isLast = $derived(session.at === session.items.length - 1)}
    <div class="one stack" {...accents[exercise.chapter.id]}>
      <h2 tabindex="-1" bind:this={heading}>{`${session.at + 1} of ${session.items.length}`}</h2>
      <p>{item.reason}</p>
      {#key shownId}<ViewById id={shownId} />{/key}
      <div class="row">
        <Button
          label={results[session.at] ? (isLast ? 'See how it went' : 'Next') : 'Skip this one'}
          look={results[session.at] ? 'primary' : undefined}
          onclick={moveOn(() => review.next())}
        />
        {@render explanation(exercise)}
        <Button label="Stop for now" look="quiet" onclick={moveOn(() => review.end())} />
      </div>
    </div>
  {:else if session}
    <div class="text stack">
      <h2 tabindex="-1" bind:this={heading}>That is all for now</h2>
      <p>What you missed will come back soon. What you got right will wait longer each time.</p>
      <ol>
        {#each session.items as { id }, at (id)}
          {const exercise = $derived(exerciseOf(id))}
          {const score = $derived(results[at]?.score)}
          <li {...accents[exercise.chapter.id]}>
            <b>{exercise.title}</b>
            <span class="aside">{score === undefined ? 'Skipped' : percent(score)}</span>
            {#if score !== 1}<span>{@render explanation(exercise)}</span>{/if}
          </li>
        {/each}
      </ol>
      <div class="row"><Button label="Done" onclick={moveOn(() => review.end())} /></div>
    </div>
  {:else if offer?.items.length}
    <div class="text stack">
      <h2 tabindex="-1" bind:this={heading}>
        {link
          ? 'After your homework'
          : offer.isDue
            ? 'Ready for you'
            : 'Nothing is due, but you can practise'}
      </h2>
      {#if link}<p>
          These are new questions, for practice. Your homework and its mark stay as they are.
        </p>{/if}
      <div class="row">
        <Button label="Start" icon="play" look="primary" onclick={moveOn(() => review.start())} />
        <small>
          {count(offer.items.length, 'exercise') +
            (offer.minutes ? `, about ${count(offer.minutes, 'minute')}` : '')}
        </small>
      </div>
      <ol>
        {#each offer.items as { id, reason } (id)}
          {const exercise = $derived(exerciseOf(id))}
          <li {...accents[exercise.chapter.id]}>
            <b>{exercise.title}</b>
            <span class="aside eyebrow">{exercise.chapter.title}</span>
            <span>{reason}</span>
          </li>
        {/each}
      </ol>
    </div>
  {:else if link}
    <p class="text">Finding your questions…</p>
  {:else}
    <div class="text stack">
      <p>
        Once you have tried a few exercises, this page picks some to do again, with new numbers. It
        starts with those that went wrong, and those that you have not seen for a long time.
      </p>
      {#if offer}
        <p>
          There is nothing to review yet. <a href={sitePath(outline[0].lessons[0].path)}>
            Start a lesson
          </a>, or
          <a href={sitePath('/progress/')}>load your progress from another device</a>.
        </p>
      {/if}
    </div>
  {/if}
</Live>

<style>
  .text,
  .one {
    width: 100%;
    max-width: 41rem;
    margin-inline: auto;
  }
  .one {
    max-width: 50rem;
  }
  .one :global(.figure) {
    width: 100%;
    margin-block: 0.3rem;
  }
  .one > .row {
    gap: 0.6rem 1rem;
  }
  .one > .row > :global(:last-child) {
    margin-left: auto;
  }
  h2 {
    outline: none;
    scroll-margin-top: 1rem;
  }
  p {
    margin: 0;
    font: 1.05rem/1.6 var(--font-text);
  }
  ol {
    display: grid;
    gap: 0.6rem;
    margin: 0.4rem 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 0.15rem 1rem;
    padding: 0.65rem 0.9rem;
    border: 1px solid var(--line);
    border-left: 4px solid var(--accent);
    border-radius: var(--radius);
    background: var(--card);
  }
  li > span:not(.aside) {
    grid-column: 1 / -1;
    color: var(--ink-soft);
  }
</style>
