import type { Report, Request } from './serve-experiment.ts';

let lastId = 0;

/** Gives a worker its input, and passes on only the reports that answer it. */
export function sendRequest<Result>(
  worker: Worker,
  input: unknown,
  onreport: (report: Report<Result>) => void,
): void {
  const request: Request<unknown> = { id: ++lastId, input };
  worker.onmessage = ({ data }: MessageEvent<Report<Result>>) => {
    if (data.id === request.id) onreport(data);
  };
  worker.postMessage(request);
}
