/** The engine or its configuration could not be set up. Nothing was scanned. */
export type LoadErrorCode = 'BAD_CONFIG' | 'BAD_DETECTOR' | 'NOT_BUILT';

/** A scan began and did not finish. What it had covered so far is not a result. */
export type ScanErrorCode = 'ABORTED' | 'BUDGET_EXCEEDED' | 'OVERLOADED' | 'SCAN_FAILED' | 'TOO_LARGE' | 'UNREADABLE';

export type ErrorCode = LoadErrorCode | ScanErrorCode | 'BAD_INPUT';

/** An error whose message names the cause and never holds scanned text, so it is safe to show to a model. */
export class SluiceError extends Error {
  override readonly name = 'SluiceError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
