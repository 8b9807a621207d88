// Goes into the SCORM zip as it stands, and runs on the learning platform's own origin, the only
// place where SCORM's API can be reached. It frames the course and relays for it.

/** @typedef {Record<'LMSInitialize' | 'LMSGetValue' | 'LMSSetValue' | 'LMSCommit' | 'LMSFinish', (...values: string[]) => string>} Api */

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

function launch() {
  const link = document.body.dataset.link ?? '';
  const courseOrigin = new URL(link).origin;
  const status = /** @type {HTMLElement} */ (document.querySelector('[role=status]'));
  const api = findApi(window) ?? findApi(window.top?.opener);
  const frame = document.createElement('iframe');
  Object.assign(frame, { title: document.title, allow: 'fullscreen; clipboard-write', src: link });

  if (!api || String(api.LMSInitialize('')) !== 'true') {
    status.textContent = 'No learning platform answered, so hand your work in as a file.';
    return void document.body.append(frame);
  }

  /** @param {string} name */
  const read = (name) => String(api.LMSGetValue(name) ?? '');
  const session = {
    subject: 'solvable.session',
    link,
    studentId: read('cmi.core.student_id'),
    name: read('cmi.core.student_name'),
    suspendData: read('cmi.suspend_data'),
    // All the work of this visit, for a browser that gives a framed page no storage.
    records: {},
  };
  let score = Number(read('cmi.core.score.raw')) || 0;
  let isComplete = ['completed', 'passed'].includes(read('cmi.core.lesson_status'));
  let saved = '';

  const save = () => {
    const values = {
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      'cmi.core.score.raw': String(score),
      'cmi.core.lesson_status': isComplete ? 'completed' : 'incomplete',
      'cmi.core.exit': 'suspend',
      'cmi.suspend_data': session.suspendData,
    };
    if (JSON.stringify(values) === saved) return;
    const answers = Object.entries(values).map(([name, value]) => api.LMSSetValue(name, value));
    const worked = [...answers, api.LMSCommit('')].every((answer) => String(answer) === 'true');
    if (worked) saved = JSON.stringify(values);
    status.textContent = worked ? '' : 'The learning platform did not save your latest answer.';
  };

  addEventListener('message', ({ origin, source, data }) => {
    if (origin !== courseOrigin || source !== frame.contentWindow) return;
    if (data?.subject === 'solvable.hello') frame.contentWindow?.postMessage(session, courseOrigin);
    if (data?.subject !== 'solvable.report') return;
    Object.assign(session, { suspendData: data.suspendData, records: data.records });
    score = Math.max(score, data.score);
    isComplete ||= data.complete;
    save();
  });
  addEventListener('pagehide', () => api.LMSFinish(''), { once: true });

  // A frame's name outlasts its pages, so each lesson knows whom to report to.
  frame.name = `solvable-scorm ${location.origin}`;
  document.body.append(frame);
}

launch();
