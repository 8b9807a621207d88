import { createRequire } from 'node:module';
import { OLDEST_BROWSERS } from '../../../scripts/build/older-browsers.ts';

/** MDN's tables. A feature is a path into them, such as `css.selectors.has`. */
const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

const BROWSERS = { ...OLDEST_BROWSERS, safari_ios: OLDEST_BROWSERS.safari };

/** One use of a feature, with enough of the code to find it by. */
export interface Use {
  feature: string;
  code: string;
}

export const entryOf = (feature) =>
  feature
    .split('.')
    .reduce((at, key) => (at && Object.hasOwn(at, key) ? at[key] : undefined), data);

export const namesUnder = (feature) =>
  Object.keys(entryOf(feature) ?? {}).filter((name) => name !== '__compat');

export const featuresUnder = (feature) =>
  namesUnder(feature).flatMap((name) => [
    `${feature}.${name}`,
    ...featuresUnder(`${feature}.${name}`),
  ]);

const isBy = (version, oldest) =>
  typeof version === 'string' &&
  version !== 'preview' &&
  version.replace('≤', '').localeCompare(oldest, 'en', { numeric: true }) <= 0;

/** The oldest browsers without a feature, even under any of the `prefixes` that are also used. */
export function lacking(feature, prefixes: string[] = []): string[] {
  const support = entryOf(feature)?.__compat?.support;
  if (!support) return [];
  const has = (browser) =>
    [support[browser]]
      .flat()
      .some(
        ({ version_added, version_removed, flags, prefix, alternative_name }) =>
          isBy(version_added, BROWSERS[browser]) &&
          !isBy(version_removed, BROWSERS[browser]) &&
          !flags &&
          !alternative_name &&
          (!prefix || prefixes.includes(prefix)),
      );
  // An iPhone has no cursor and a Mac no touch, however new they are.
  const isForOtherDevice = (browser) =>
    browser.startsWith('safari') &&
    support[browser].version_added === false &&
    (has('safari') || has('safari_ios'));
  return Object.keys(BROWSERS)
    .filter((browser) => !has(browser) && !isForOtherDevice(browser))
    .map((browser) => `${browser} ${BROWSERS[browser]}`);
}

export const isTooNew = (feature, prefixes?) => lacking(feature, prefixes).length > 0;

/** For names that several features share: keeps a name only if all of them are too new. */
export function tooNewByName(named: [name: string, feature: string][]): Map<string, string> {
  return new Map(
    [...Map.groupBy(named, ([name]) => name)]
      .filter(([, all]) => all.every(([, feature]) => isTooNew(feature)))
      .map(([, all]) => all[0]),
  );
}
