// Whether two ways of writing a name are one person's.
import { editDistance } from '../nearest-name.ts';

/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ł: 'l',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
};

/** “Four, Łukasz” → `four`, `lukasz`. */
export function nameWords(name: string): string[] {
  const plain = name
    .slice(0, 200)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f'’ʼ`]/g, '')
    .replace(/[łøđðħıßæœþ]/g, (letter) => PLAIN_LETTERS[letter]);
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** A test for names that have every typed word in them, whatever the order, capitals and accents. */
export function nameSearch(typed: string): (name: string) => boolean {
  const words = nameWords(typed);
  if (words.length === 0) return (name) => name.includes(typed.trim());
  return (name) => {
    const plain = nameWords(name).join(' ');
    return words.every((word) => plain.includes(word));
  };
}

/** “One, Pupil” → “Pupil One”. */
export const givenNameFirst = (name: string): string =>
  name.replace(/^([^,]+),\s*([^,]+)/, '$2 $1');

/** The same for “Zoë Smith-Lee” and “SMITH LEE, Zoe”. A name of no letters is its own key. */
export const looseKey = (name: string): string => nameWords(name).sort().join(' ') || name;

/** Ways to write a name, strictest first. Only the first that finds anyone is used. */
function spellings(name: string): string[][] {
  const ordered = givenNameFirst(name);
  const words = nameWords(ordered);
  // Canvas writes “onepupil”, and some scripts have no spaces.
  const turned = words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(''));
  return [
    [ordered.normalize('NFKC').toLowerCase()],
    words.length > 0 ? [words.join(' ')] : [],
    [looseKey(name), ...turned],
  ].map((keys, level) => keys.map((key) => `${level} ${key}`));
}

/** Müller is also written Mueller, and Ståle Staale. */
const withoutSpeltAccents = (word: string): string => word.replace(/([aou])e|(a)a/g, '$1$2');

const hasDigit = (word: string): boolean => /\d/.test(word);
const startsOther = (one: string, other: string): boolean =>
  !hasDigit(one + other) && (one.startsWith(other) || other.startsWith(one));
const isTypo = (one: string, other: string): boolean =>
  Math.max(one.length, other.length) > 3 &&
  !hasDigit(one + other) &&
  (editDistance(one, other) <= (one.length > 7 ? 2 : 1) ||
    [...one].sort().join() === [...other].sort().join());

/** `close` needs nobody's word. `possible` is for the teacher to say. */
export type Likeness = 'close' | 'possible';

export function likeness(one: string, other: string): Likeness | undefined {
  const [fewer, more] = [one, other]
    .map((name) => nameWords(givenNameFirst(name)).map(withoutSpeltAccents))
    .sort((a, b) => a.length - b.length);
  let [left, unused] = [fewer, more];
  const pairOff = (fits: (word: string, candidate: string) => boolean): number => {
    const before = left.length;
    left = left.filter((word) => {
      const at = unused.findIndex((candidate) => fits(word, candidate));
      unused = unused.filter((_, index) => index !== at);
      return at < 0;
    });
    return before - left.length;
  };
  const whole = pairOff((a, b) => a === b && (a.length > 1 || hasDigit(a)));
  const shortened = pairOff(
    (a, b) =>
      (a === fewer[0] || b === more[0]) && Math.min(a.length, b.length) > 2 && startsOther(a, b),
  );
  pairOff((a, b) => Math.min(a.length, b.length) === 1 && startsOther(a, b));
  if (left.length === 0 && whole > 0 && whole + shortened > 1) return 'close';
  const mistyped = pairOff((a, b) => isTypo(a, b) || startsOther(a, b));
  if (left.length === 0 && whole + shortened + mistyped > 0) return 'possible';
  const surname = fewer.at(-1) ?? '';
  return surname.length > 1 && !hasDigit(surname) && surname === more.at(-1)
    ? 'possible'
    : undefined;
}

/** True if the second could be the first, put right. A shared surname is not enough. */
export function isCorrection(one: string, other: string): boolean {
  const [fewer, more] = [one, other].map(nameWords).sort((a, b) => a.length - b.length);
  const isIn = (word: string): boolean =>
    more.some((each) => each === word || startsOther(word, each) || isTypo(word, each));
  return fewer.length > 0 && fewer.every(isIn);
}

export interface NameMatches<Person> {
  /** Those of this name, apart from capitals, accents and order. */
  readonly same: readonly Person[];
  readonly close: readonly Person[];
  readonly possible: readonly Person[];
}

/** A word that more people share does not narrow the search. */
const MOST_SHARERS = 60;

/** A word, and the word without each of its letters, so that a typing slip still finds it. */
function searchKeys(word: string): string[] {
  if (word.length < 4 || word.length > 30 || hasDigit(word)) return [word];
  return [word, ...[...word].map((_, at) => word.slice(0, at) + word.slice(at + 1))];
}

/** Finds people by name, in about the same time however many there are. */
export function nameFinder<Person>(
  people: readonly Person[],
  namesOf: (person: Person) => readonly string[],
): (name: string) => NameMatches<Person> {
  const index = new Map<string, Set<Person>>();
  const wordKeys = (name: string): string[] => nameWords(name).flatMap(searchKeys);
  for (const person of people) {
    for (const name of namesOf(person)) {
      for (const key of [...spellings(name).flat(), ...wordKeys(name)])
        index.set(key, (index.get(key) ?? new Set<Person>()).add(person));
    }
  }
  const under = (keys: readonly string[]): Person[] => [
    ...new Set(keys.flatMap((key) => [...(index.get(key) ?? [])])),
  ];
  const search = (name: string): NameMatches<Person> => {
    for (const keys of spellings(name)) {
      const same = under(keys);
      if (same.length > 0) return { same, close: [], possible: [] };
    }
    const near = under(wordKeys(name).filter((key) => (index.get(key)?.size ?? 0) <= MOST_SHARERS));
    const judged = near.map((person) => namesOf(person).map((each) => likeness(name, each)));
    const those = (wanted: Likeness): Person[] =>
      near.filter((_, at) => judged[at].includes(wanted));
    return { same: [], close: those('close'), possible: those('possible') };
  };
  const found = new Map<string, NameMatches<Person>>();
  return (name) => {
    const matches = found.get(name) ?? search(name);
    found.set(name, matches);
    return matches;
  };
}
