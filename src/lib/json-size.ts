import { InputError } from './input-error.ts';

const MOST_PARTS = 1_000_000;

/**
 * Call before `JSON.parse`, which needs over a gigabyte for 20 MB of empty lists and objects.
 * `what` starts the message: "This link".
 */
export function checkJsonSize(json: string, what: string): void {
  let [parts, isInString] = [0, false];
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '\\') at++;
    else if (character === '"') isInString = !isInString;
    else if (!isInString && '[{:'.includes(character) && ++parts > MOST_PARTS) {
      throw new InputError(`${what} is over the limit of 1,000,000 lists, objects and fields.`);
    }
  }
}
