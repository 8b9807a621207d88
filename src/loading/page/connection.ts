interface Connection {
  readonly saveData?: boolean;
  readonly type?: string;
  readonly effectiveType?: string;
  readonly rtt?: number;
}

/** Only Chromium says anything. */
export const connection = (): Connection =>
  (navigator as { connection?: Connection }).connection ?? {};
