<script lang="ts">
  import { assignmentCode } from '$lib/classroom/assignment-name.ts';
  import { assignmentPath } from '$lib/classroom/assignment.ts';
  import type { Assignment } from '$lib/classroom/model.ts';
  import { writtenIn } from '$lib/classroom/questions/question.ts';
  import { scormPackage } from '$lib/classroom/scorm-package.ts';
  import { siteAddress, sitePath } from '../../browser/address.ts';
  import { download } from '../../browser/files.ts';
  import Button from '../../controls/Button.svelte';
  import CopyBox from '../../controls/CopyBox.svelte';
  import Message from '../../controls/Message.svelte';
  import { fileStem } from '../assigned.ts';
  import launcher from '../scorm/launcher.js?raw';
  import QrCode from './QrCode.svelte';

  let { assignment }: { assignment: Assignment } = $props();
  const link = $derived(siteAddress(assignmentPath(assignment)));
  const isLocal = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$|\.localhost$/.test(
    location.hostname,
  );

  function saveScorm(): void {
    download(
      `${fileStem(assignment.title)}-${assignmentCode(assignment)}-scorm.zip`,
      scormPackage(assignment, link, launcher),
      'application/zip',
    );
  }
</script>

<section
  class="card stack"
  aria-label="Share"
  tabindex="-1"
  {@attach (card) => void (link && card.focus())}
>
  <h3 dir="auto">“{assignment.title}” is ready</h3>
  {#if isLocal}
    <Message
      tone="wrong"
      text="This link points at localhost, which is your own computer: students cannot reach it. Open the course at its public or school-network address, and make the link there."
    />
  {/if}
  <CopyBox label="Link for your students" text={link} rows={3} />
  <QrCode
    {link}
    title={assignment.title}
    fileName="{fileStem(assignment.title)}-{assignmentCode(assignment)}-qr.png"
  />
  <div class="row">
    <a class="button" href={link} target="_blank">Try it as a student</a>
    <a class="button" href={sitePath(assignmentPath(assignment, '/teach/mark/'))}>Mark it</a>
    <a class="button" href={sitePath(assignmentPath(assignment, '/teach/print/'))}>
      Print it as a paper
    </a>
  </div>
  <details class="folded">
    <summary>For Moodle or Canvas: a SCORM zip</summary>
    <div class="stack">
      <p>
        The SCORM 1.2 zip takes each student’s name from the platform and reports their score to its
        gradebook. It holds only a launcher, which shows the course from <b>{location.host}</b> in a frame.
        So this site must stay online, and must use HTTPS if the platform does.
      </p>
      <p>
        A platform keeps 4,096 characters for each student. Every score fits. Code that was never
        run does not go there, and programs and moves go only while there is room; the rest stays in
        the student’s browser.
      </p>
      {#if writtenIn(assignment).length > 0}
        <Message
          tone="hint"
          text="A platform cannot show you written answers, and the score that it gets counts them as 0. Students are asked to hand those in as a file. Mark the files here, and put the full marks in the platform’s gradebook yourself."
        />
      {/if}
      <div><Button label="Download SCORM zip" icon="save" onclick={saveScorm} /></div>
    </div>
  </details>
</section>

<style>
  section {
    outline: none;
  }
</style>
