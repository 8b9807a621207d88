// Goes into the SCORM zip as it stands, and runs on the learning platform's own origin, the only
// place where SCORM's API can be reached. It frames the course and relays for it.

/** @typedef {Record<'LMSInitialize' | 'LMSGetValue' | 'LMSSetValue' | 'LMSCommit' | 'LMSFinish', (...values: string[]) => string>} Api */
/** @typedef {{ score: number, isComplete: boolean, suspendData: string }} Result */

/** After each change, the result is sent again this much later, and then this much later again. */
const RESEND_MILLISECONDS = [2000, 30_000];
const RETRY_MILLISECONDS = 5000;
/** For the course's first word: from the start, and from when its frame has loaded. */
const PATIENCE_MILLISECONDS = { start: 20_000, loaded: 4000 };
/** Less than a gradebook shows. */
const NUDGE = 0.000001;

const link = document.body.dataset.link ?? '';
const statusLine = /** @type {HTMLElement} */ (document.querySelector('[role=status]'));
/** @type {Record<string, string>} */
const notices = {};

/** @param {string} topic @param {string} text */
function say(topic, text) {
  notices[topic] = text;
  statusLine.textContent = Object.values(notices).join(' ').trim();
}

/** @param {Window | null} start @returns {Api | undefined} */
function findApi(start) {
  for (let place = start; place; place = place === place.parent ? null : place.parent) {
    try {
      const api = Reflect.get(place, 'API');
      if (api) return api;
    } catch {
      // A frame of another origin cannot hold it.
    }
  }
  return undefined;
}

/** Gives the time for which this page has been on show, as SCORM writes it. */
function startClock() {
  let [before, since, wasHidden] = [0, performance.now(), document.hidden];
  const shown = () => before + (wasHidden ? 0 : performance.now() - since);
  document.addEventListener('visibilitychange', () => {
    [before, since, wasHidden] = [shown(), performance.now(), document.hidden];
  });
  return () => {
    const seconds = Math.ceil(shown() / 1000);
    return [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60]
      .map((part) => String(part).padStart(2, '0'))
      .join(':');
  };
}

/** @param {Result} result @returns {Record<string, string>} */
const exactValues = ({ score, isComplete, suspendData }) => ({
  'cmi.core.score.min': '0',
  'cmi.core.score.max': '100',
  'cmi.core.score.raw': String(score),
  'cmi.core.lesson_status': isComplete ? 'completed' : 'incomplete',
  'cmi.core.exit': 'suspend',
  'cmi.suspend_data': suspendData,
});

/**
 * Moodle sends only what has changed, and answers “true” when the network lost it. So a value is
 * sent again by first saving one that differs and means the same.
 * @param {Result} result @returns {Record<string, string>}
 */
const nudgedValues = ({ score, isComplete, suspendData }) => ({
  'cmi.core.score.raw': (score < 100 ? score + NUDGE : score - NUDGE).toFixed(6),
  'cmi.core.lesson_status': isComplete ? 'passed' : 'incomplete',
  'cmi.suspend_data': `${suspendData}~`,
});

const reachPlatform = () =>
  fetch(location.href, { method: 'HEAD', cache: 'no-store', redirect: 'manual' }).then(
    ({ status }) => status < 500,
    () => false,
  );

/** Keeps the platform's copy of the result up to date. @param {Api} api */
function startSaving(api) {
  const clock = startClock();
  // Some platforms' apps answer no request at all, and that must not look like a lost connection.
  const isReachable = reachPlatform();
  /** @type {Result | undefined} */
  let latest;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let isUnsaved = false;

  /** @param {Record<string, string>} values */
  const set = (values) =>
    Object.entries({ ...values, 'cmi.core.session_time': clock() })
      .map(([name, value]) => String(api.LMSSetValue(name, value)))
      .every((answer) => answer === 'true');
  /** @param {Record<string, string>} values */
  const commit = (values) => [set(values), String(api.LMSCommit('')) === 'true'].every(Boolean);

  /** @param {boolean} worked */
  function note(worked) {
    isUnsaved = !worked;
    const warning =
      'Your latest answers have not reached the learning platform. Keep this page open: it will keep trying.';
    say('saving', worked ? '' : warning);
  }

  /** @param {number} round @param {number | undefined} wait */
  function resendLater(round, wait = RESEND_MILLISECONDS[round]) {
    clearTimeout(timer);
    if (wait === undefined) return;
    const mine = (timer = setTimeout(async () => {
      const isOnline = (await isReachable) ? await reachPlatform() : navigator.onLine;
      if (!latest || timer !== mine) return;
      note(isOnline && [nudgedValues(latest), exactValues(latest)].map(commit)[1]);
      if (isUnsaved) resendLater(0, RETRY_MILLISECONDS);
      else resendLater(round + 1);
    }, wait));
  }

  // Moodle would count a visit with no status as completed.
  const isNew = ['', 'not attempted'].includes(String(api.LMSGetValue('cmi.core.lesson_status')));
  set({ 'cmi.core.exit': 'suspend', ...(isNew && { 'cmi.core.lesson_status': 'incomplete' }) });

  addEventListener('online', () => resendLater(0, 0));
  addEventListener('beforeunload', (event) => isUnsaved && event.preventDefault());
  // A closing page has one request left, so it cannot nudge and then correct.
  addEventListener('pagehide', () => set(latest && isUnsaved ? nudgedValues(latest) : {}));

  /** @param {Result} result */
  return (result) => {
    if (JSON.stringify(result) === JSON.stringify(latest)) return;
    latest = result;
    note(commit(exactValues(result)) && navigator.onLine && !isUnsaved);
    resendLater(0);
  };
}

/** @param {Api} api @param {string} mode */
function startPreview(api, mode) {
  const isNew = String(api.LMSGetValue('cmi.core.lesson_status')) === 'not attempted';
  if (isNew) api.LMSSetValue('cmi.core.lesson_status', 'browsed');
  const what = mode === 'review' ? 'You are looking back at finished work' : 'This is a preview';
  say('mode', `${what}, so nothing that you do here is saved or marked.`);
  return () => {};
}

function whyUnreachable() {
  const { protocol, hostname } = new URL(link);
  if (/^(localhost|127\.[\d.]+)$/.test(hostname) && !/^(localhost|127\.)/.test(location.hostname))
    return 'It was set from a copy of the course on your teacher’s own computer. Tell your teacher.';
  if (protocol === 'http:' && location.protocol === 'https:')
    return 'Its address must start with https, as this platform’s does. Tell your teacher.';
  return 'Check your connection and reload this page. If that does not help, tell your teacher that the site is down, is blocked, or may not be shown in a frame.';
}

/** Returns what to call when the course has spoken. @param {HTMLIFrameElement} frame */
function awaitCourse(frame) {
  let hasSpoken = false;
  const complain = () =>
    hasSpoken ||
    say('course', `The course at ${new URL(link).host} has not answered. ${whyUnreachable()}`);
  setTimeout(complain, PATIENCE_MILLISECONDS.start);
  frame.addEventListener('load', () => setTimeout(complain, PATIENCE_MILLISECONDS.loaded));
  return () => {
    hasSpoken = true;
    say('course', '');
  };
}

function launch() {
  const courseOrigin = new URL(link).origin;
  const api = findApi(window) ?? findApi(window.top?.opener);
  const frame = document.createElement('iframe');
  Object.assign(frame, { title: document.title, allow: 'fullscreen; clipboard-write', src: link });

  if (!api || String(api.LMSInitialize('')) !== 'true') {
    say('mode', 'No learning platform answered, so hand your work in as a file.');
    return void document.body.append(frame);
  }

  /** @param {string} name */
  const read = (name) => String(api.LMSGetValue(name) ?? '');
  const mode = read('cmi.core.lesson_mode');
  const session = {
    subject: 'solvable.session',
    version: 2,
    link,
    studentId: read('cmi.core.student_id'),
    name: read('cmi.core.student_name'),
    isPreview: ['browse', 'review'].includes(mode) || read('cmi.core.credit') === 'no-credit',
    suspendData: read('cmi.suspend_data'),
    // All the work of this visit, for a browser that gives a framed page no storage.
    records: {},
  };
  let score = Math.round(Number(read('cmi.core.score.raw')) * 100) / 100 || 0;
  let isComplete = ['completed', 'passed'].includes(read('cmi.core.lesson_status'));
  const save = session.isPreview ? startPreview(api, mode) : startSaving(api);
  const heardCourse = awaitCourse(frame);

  addEventListener('message', ({ origin, source, data }) => {
    if (origin !== courseOrigin || source !== frame.contentWindow) return;
    heardCourse();
    if (data?.subject === 'solvable.hello') frame.contentWindow?.postMessage(session, courseOrigin);
    if (data?.subject !== 'solvable.report') return;
    Object.assign(session, { suspendData: data.suspendData, records: data.records });
    score = Math.max(score, data.score);
    isComplete ||= data.complete;
    save({ score, isComplete, suspendData: session.suspendData });
  });
  addEventListener('pagehide', () => api.LMSFinish(''), { once: true });

  // A frame's name outlasts its pages, so each lesson knows whom to report to.
  frame.name = `solvable-scorm ${location.origin}`;
  document.body.append(frame);
}

launch();
