/** Whose a file is, by the name that a learning platform gave it. */
export interface PlatformStudent {
  readonly platform: 'canvas' | 'moodle';
  /** Canvas's `ID`, or the number in the `Identifier` of Moodle's grading worksheet. */
  readonly id: string;
  /**
   * Canvas gives `lastfirst`. Moodle gives the full name, after `Group-` where groups hand in, or
   * its word for “Participant” in blind marking.
   */
  readonly name: string;
  /** Canvas says so in the name. */
  readonly isLate?: true;
}

const MOODLE = /^(.*?)_(\d+)_assignsubmission_/;
const CANVAS = /^([^_\s\p{Lu}]*)_(LATE_|late_)?(\d+)_(?:\d+_.|(?:text|link)\.html)/u;
/** `homework_2027_01_29.txt` is nobody's. */
const DATED = /^[^_]*_(20\d\d_\d\d?_\d\d?|\d\d?_\d\d?_20\d\d)(\D|$)/;

function fromMoodle(path: string): PlatformStudent | undefined {
  const [, name, id] = path.split(/[/\\]/).flatMap((part) => MOODLE.exec(part) ?? []);
  return id ? { platform: 'moodle', id, name: name.normalize() } : undefined;
}

function fromCanvas(path: string): PlatformStudent | undefined {
  const file = path.split(/[/\\]/).at(-1) ?? '';
  const [, name, late, id] = DATED.test(file) ? [] : (CANVAS.exec(file) ?? []);
  if (!id) return undefined;
  return { platform: 'canvas', id, name: name.normalize(), ...(late && { isLate: true }) };
}

/**
 * `paths` run from the upload to the file, one for each zip or e-mail on the way. A student names
 * what is inside their own zip, and a teacher may rename the platform's, so those count least.
 */
export function platformStudentOf(paths: readonly string[]): PlatformStudent | undefined {
  const [upload, ...inside] = paths;
  return [...paths.map(fromMoodle), ...[...inside, upload].map(fromCanvas)].find(Boolean);
}
