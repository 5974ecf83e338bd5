import { sweepLongNumbers } from '../text/kernel.ts';
import type { Prefilter } from './prefilter.ts';

/** A finder gives this as its trigger to be called one byte into each group of digits that opens a long number. */
export const LONG_NUMBER = 'a long number';

/** As in kernel/numbers.ts. */
export const LEAST_DIGITS = 7;

/** Finds long numbers. A trigger would have no literal, and would cost Vectorscan as much as all the others. */
export const longNumberPrefilter: Prefilter = { scan: sweepLongNumbers };
