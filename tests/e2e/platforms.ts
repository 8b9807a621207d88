// Stand-ins for the systems that frame the course, with the habits of the real ones.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { test as base } from './support.ts';

const typeOf = (path) => (path.endsWith('.js') ? 'text/javascript' : 'text/html');

/** Another origin, on its own port. It serves `files`, where a function is given the request's body. */
export const test = base.extend({
  host: async ({ page: _page }, use) => {
    const files = {};
    const server = createServer(async (request, response) => {
      const file = files[request.url.slice(1)] ?? '';
      const body = typeof file === 'function' ? file(await text(request)) : file;
      response.setHeader('content-type', typeOf(request.url)).end(body);
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    await use({ files, address: `http://127.0.0.1:${server.address().port}/` });
    server.closeAllConnections();
    server.close();
  },
});

/** The same, in a folder of the course's own site. */
export async function hostOnSameSite(context, baseURL) {
  const host = { files: {}, address: new URL('/platform/', baseURL).href, isDown: false };
  await context.route(`${host.address}**`, (route) => {
    if (host.isDown) return route.abort();
    const path = route.request().url().slice(host.address.length);
    const file = host.files[path] ?? '';
    const body = typeof file === 'function' ? file(route.request().postData()) : file;
    return route.fulfill({ contentType: typeOf(path), body: Buffer.from(body) });
  });
  return host;
}

/** Runs in the platform's page. scorm-again checks each value, and the saving is Moodle's. */
function moodleApi(stored) {
  const model = new window.Scorm12API({ logLevel: 5 });
  for (const [name, value] of Object.entries(stored)) model.setCMIValue(name, value);
  const [values, sent] = [{ ...stored }, { ...stored }];

  function store(isFinishing) {
    const { 'cmi.core.session_time': time, ...rest } = values;
    if (isFinishing && rest['cmi.core.lesson_status'] === 'not attempted')
      rest['cmi.core.lesson_status'] = 'completed';
    const changed = Object.entries(rest).filter(([name, value]) => sent[name] !== value);
    // They count as sent before the request is made.
    Object.assign(sent, rest);
    const body = JSON.stringify({ ...Object.fromEntries(changed), ...(isFinishing && { time }) });
    try {
      const request = new XMLHttpRequest();
      request.open('POST', 'save', false);
      request.send(body);
    } catch {
      navigator.sendBeacon('save', body);
    }
    return 'true';
  }

  window.API = {
    LMSInitialize: (nothing) => model.LMSInitialize(nothing),
    LMSGetValue: (name) => model.LMSGetValue(name),
    LMSSetValue(name, value) {
      const answer = model.LMSSetValue(name, value);
      if (answer !== 'true' || value.length > 4096) return 'false';
      values[name] = name.includes('.score.') ? String(Number(value)) : value;
      return answer;
    },
    LMSCommit: () => store(false),
    LMSFinish: () => store(true),
  };
}

/** `kept` is what its server has for the attempt. A save is lost when `loses` says so. */
export function moodle(host, packageFiles) {
  const platform = {
    kept: {},
    loses: (_changes) => false,
    async launch(page, settings = {}) {
      const stored = {
        'cmi.core.student_id': 's42',
        'cmi.core.student_name': 'One, Student',
        'cmi.core.lesson_status': 'not attempted',
        'cmi.core.lesson_mode': 'normal',
        'cmi.core.credit': 'credit',
        ...platform.kept,
        ...settings,
      };
      delete stored.time;
      host.files[''] = `<meta charset="utf-8"><script src="scorm12.js"></script>
        <script>(${moodleApi})(${JSON.stringify(stored)})</script>
        <iframe src="index.html" width="1000" height="700"></iframe>`;
      await page.goto(host.address);
      const launcher = page.frameLocator('iframe');
      return { launcher, course: launcher.frameLocator('iframe') };
    },
    /** As when the student leaves the activity. */
    leave: (page) =>
      page.evaluate(async () => {
        const frame = document.querySelector('iframe');
        frame.src = 'about:blank';
        await new Promise((resolve) => (frame.onload = resolve));
      }),
  };
  Object.assign(host.files, packageFiles, {
    'scorm12.js': readFileSync('node_modules/scorm-again/dist/scorm12.min.js'),
    save(body) {
      const changes = JSON.parse(body);
      if (!platform.loses(changes)) Object.assign(platform.kept, changes);
      return 'true';
    },
  });
  return platform;
}

/**
 * A page that embeds by SPLICE. Like Runestone it sends no `user_id` and counts every report as an
 * answer. One that does not keep state, as for a reader who is logged out, always answers null. A
 * slow one answers when the test calls `answer()`.
 */
export const spliceHost = ({ keeps = true, isSlow = false } = {}) => `<script>
  var [heard, reports, answer] = [[], [], undefined];
  addEventListener('message', ({ data, source }) => {
    heard.push(data);
    if (data.subject === 'SPLICE.reportScoreAndState') {
      reports.push(data);
      if (${keeps}) localStorage.state = JSON.stringify(data.state);
    }
    if (data.subject !== 'SPLICE.getState') return;
    const state = JSON.parse(localStorage.state ?? 'null');
    answer = () => source.postMessage({ subject: 'SPLICE.getState.response', message_id: data.message_id, state }, '*');
    if (!${isSlow}) answer();
  });
</script>`;
