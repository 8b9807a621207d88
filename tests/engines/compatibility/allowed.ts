/** Features that the oldest browsers lack and may still meet. `where` must match the file and code. */
export const ALLOWED: { features: RegExp; where?: RegExp; because: string }[] = [
  {
    features:
      /^css\.(at-rules\.(page|media\.forced-colors)|selectors\.details-content|properties\.(break-after|contain-intrinsic-height|content-visibility|forced-color-adjust|scrollbar-width|text-size-adjust|text-wrap|zoom|(align-content|place-self)\.start|grid-template-rows\.subgrid))\b/,
    because: 'Polish: without it the page reads and works the same.',
  },
  {
    features: /^css\.properties\.(scale|translate)$/,
    where: /:hover|:active| (0%|to)\{/,
    because: 'A flourish in an animation or under the pointer.',
  },
  {
    features: /^css\.(at-rules|properties)\.container$/,
    because: 'The narrow layout stays, and the build repeats `width <` rules for a narrow window.',
  },
  {
    features: /container_query_length_units/,
    where: /\.picker/,
    because: 'It has an `@supports not` rule.',
  },
  {
    features: /^css\.selectors\.has$/,
    where: /:has\(:(checked|focus-visible)\)/,
    because: 'older-browsers.css draws the choice and the focus in another way.',
  },
  {
    features: /^css\.selectors\.has$/,
    where: /:not\(:has\(|\.(program|row|tick|homework-bar|paper|notebook-page|cell-editor)\b/,
    because: 'It closes a gap, or adds or hides something that is also shown in another way.',
  },
  { features: /^html\..*\.popover(target)?$/, because: 'A polyfill is loaded where it is needed.' },
  { features: /^api\./, where: /^_astro\/popover\./, because: 'The polyfill tests for these.' },
  {
    features: /^api\.(Document|Element)\.\w*fullscreen|^api\.Navigator\.(canShare|share)$/i,
    because: 'Used behind a test. Presenting then fills the window, and a hand-in is saved.',
  },
  {
    features: /^api\.(Navigator\.connection|Window\.beforeinstallprompt_event)$/,
    because: 'Without them the network is taken to be good, and installing is explained in words.',
  },
  { features: /\.imageSmoothingQuality$/, because: 'A hint, which does nothing if unknown.' },
  {
    features:
      /^api\..*(CSSStyleSheet|adoptedStyleSheets|scrollend_event|EditContext|scheduling|getComposedRanges|IdleCallback|closedBy|remote)$/,
    where: /^_astro\/editor\./,
    because: 'CodeMirror tests for these, and the last two are names of its own.',
  },
  {
    features: /\.(captureStackTrace|Float16Array|isWellFormed|Symbol\.dispose)$/,
    where: /captureStackTrace&&|typeof (Float16|String\.proto)|Symbol\.dispose(\?\?|\]\(\))/,
    because: 'fflate, Svelte and QuickJS do without these where they are missing.',
  },
  {
    features: /\.Iterator\.(filter|flatMap|some)$|\.Set\.union$/,
    where: /\.keys\(\)\.|\.lit\(/,
    because: 'Not the built-in: our storage’s `keys()` is an array, and `union` is Sucrase’s own.',
  },
  {
    features: /\.light-dark$/,
    where: /svg-maker/,
    because: 'Data, from which the script works out plain colours.',
  },
];

export const allows = (rule, { feature, file, code }) =>
  rule.features.test(feature) && (rule.where?.test(`${file} ${code}`) ?? true);

export const isAllowed = (use) => ALLOWED.some((rule) => allows(rule, use));
