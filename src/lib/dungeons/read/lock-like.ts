const LOCK_WORD =
  /^((un|pad)?lock(s|ed)?|require(s|d|ments?)?|need(s|ed)?|prereq\w*|block(ed|er)|gated|spends?|toll|conditions?)$/;
const KEY_FIELD = /^(small|door)?key(s|id|name|item)?$/;
const LONGEST_NAME = 60;

/** Whether a field's name suggests that it shuts or opens a way, as `requiredItem` and `is_locked` do. */
export function looksLikeLock(field: string): boolean {
  if (field.length > LONGEST_NAME) return false;
  const words = field
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z]+/);
  return words.some((word) => LOCK_WORD.test(word)) || KEY_FIELD.test(words.join(''));
}
