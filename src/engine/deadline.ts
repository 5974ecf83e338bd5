import { SluiceError } from './errors.ts';

/** Milliseconds on a clock that all threads of the process share. */
export function now(): number {
  return performance.timeOrigin + performance.now();
}

export function budgetExceeded(): SluiceError {
  return new SluiceError('BUDGET_EXCEEDED', 'the scan did not finish within the time budget');
}

export function checkDeadline(deadline: number | undefined): void {
  if (deadline !== undefined && now() > deadline) throw budgetExceeded();
}
