import { range } from 'd3-array';
import { isReference, type Value } from '../format.ts';
import type { TraceReader, TraceState } from '../reader.ts';
import { Answer } from './answer.ts';
import { guessMeanings, type Guess } from './guess.ts';
import { readSource } from './read-source.ts';
import { isLabel, readValue, type Mark, type Meaning } from './read-value.ts';
import { Survey, type Variable } from './survey.ts';
import type { World } from './world.ts';

/** One variable at one step. */
export interface Reading extends Guess {
  readonly id: string;
  readonly name: string;
  readonly meaning: Meaning;
  /** Undefined while it has no value. */
  readonly value?: Value;
  readonly marks: readonly Mark[];
  /** True if it belongs to a call that waits for the running one. */
  readonly isWaiting: boolean;
  /** Counts up through the run's labels, and apart from those through its groups. */
  readonly style: number;
  /** The first numbers that it takes in the run. */
  readonly numbers: readonly number[];
}

export interface Scene<Part> {
  /** The variables of the calls that are open, the outermost first. */
  readonly readings: readonly Reading[];
  /** The answer so far. */
  readonly parts: readonly Part[];
}

/** For each variable's id, the label of the meaning that the learner chose. */
export type Choices = Readonly<Record<string, string | undefined>>;

const MARKS_DESCRIBED = 12;

/** A run, as one chapter's drawing sees it. */
export class FollowedRun<Part> {
  readonly survey: Survey;
  readonly answer: Answer<Part>;
  readonly world: World<Part>;
  #guesses: ReadonlyMap<Variable, Guess>;
  #styles = new Map<string, number>();

  constructor(reader: TraceReader, world: World<Part>, source = '') {
    const linesRun = new Set(range(reader.length).map((step) => reader.lineAt(step)));
    const links = readSource(source, reader.language, linesRun);
    this.world = world;
    this.survey = new Survey(reader, links);
    this.answer = new Answer(this.survey, world, links.returned);
    this.#guesses = guessMeanings({
      survey: this.survey,
      world,
      answer: this.answer,
      links,
      hasSource: source !== '',
    });
    const used = { labels: 0, groups: 0 };
    const isDrawn = ([, { meanings }]: [Variable, Guess]): number =>
      Number(meanings[0].as !== 'hidden');
    for (const [{ id }, { meanings }] of [...this.#guesses].sort(
      (a, b) => isDrawn(b) - isDrawn(a),
    )) {
      const isGroup = meanings.some(({ as }) => as === 'many' || as === 'table');
      if (this.#styles.has(id) || !(isGroup || meanings.some(isLabel))) continue;
      this.#styles.set(id, used[isGroup ? 'groups' : 'labels']++);
    }
  }

  sceneAt(state: TraceState, choices: Choices = {}): Scene<Part> {
    const { survey, world, answer } = this;
    const setting = { heap: state, inputPaths: survey.reader.inputPaths, world, answer };
    const running = state.frames[state.frames.length - 1].name;
    const readings: Reading[] = [];
    for (const owner of new Set(state.frames.map(({ name }) => name))) {
      for (const name of survey.namesIn(owner)) {
        const variable = survey.variableAt(owner, name, state.index);
        const guess = variable && this.#guesses.get(variable);
        if (!guess) continue;
        const { id, numbers } = variable;
        const meaning =
          guess.meanings.find(({ label }) => label === choices[id]) ?? guess.meanings[0];
        const value = survey.valueOf(variable, state);
        // A list that a helper is handed, or a name that it shares, is already on show.
        const isRepeat = readings.some(
          (other) =>
            other.id.slice(0, -other.name.length) !== `${owner} ` &&
            value !== undefined &&
            JSON.stringify(other.value) === JSON.stringify(value) &&
            (other.name === name || (isReference(value) && !isLabel(meaning))),
        );
        if (isRepeat) continue;
        const marks = (value !== undefined && readValue(value, meaning, setting)) || [];
        const style = this.#styles.get(id) ?? 0;
        readings.push({
          ...guess,
          id,
          name,
          meaning,
          value,
          marks,
          style,
          numbers,
          isWaiting: owner !== running,
        });
      }
    }
    const hidesAnswer = readings.some(
      ({ meaning, meanings }) => meanings[0].as === 'answer' && meaning.as === 'hidden',
    );
    return { readings, parts: hidesAnswer ? [] : answer.partsAt(state) };
  }

  /** The scene in words, for someone who cannot see it. */
  describe({ readings, parts }: Scene<Part>): string {
    const sentences = readings
      .filter(({ marks }) => marks.length > 0)
      .map(({ name, marks, meaning }) => {
        const named = marks.slice(0, MARKS_DESCRIBED).map((mark) => {
          const note = meaning.as === 'table' && mark.note ? ` (${mark.note})` : '';
          return this.world.nameOf(mark) + note;
        });
        if (marks.length > MARKS_DESCRIBED)
          named.push(`and ${marks.length - MARKS_DESCRIBED} more`);
        return `${name}: ${named.join(', ')}.`;
      });
    const answer = parts.length > 0 ? [`Answer so far: ${this.world.describeAnswer(parts)}.`] : [];
    return [...sentences, ...answer].join(' ');
  }
}
