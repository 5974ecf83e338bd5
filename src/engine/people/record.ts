import type { Span } from '../finding.ts';
import { propose } from '../search/confirm.ts';
import type { ScanWindow } from '../search/scan-window.ts';
import { describesPerson, type Field, type Role } from './fields.ts';
import { checkField } from './values.ts';

const LONGEST_VALUE = 256;
const ESCAPED_LETTER = /\\u([\da-f]{4})/gi;

/** Offsets count from the start of the input. */
interface Cell extends Span {
  readonly field: Field;
}

/** Collects one row or object, since only its other fields can show that a name is a real person's. */
export class PersonRecord {
  private cells: Cell[] = [];
  private checked: CheckedRecord | undefined;

  /** Where a stream must wait for the rest of the record. */
  get start(): number | undefined {
    return this.cells[0]?.start;
  }

  add({ offset, file }: ScanWindow, field: Field | undefined, { start, end }: Span): void {
    if (!field || start >= end || end - start > LONGEST_VALUE || file.is('samplePeople')) return;
    this.cells.push({ field, start: offset + start, end: offset + end });
  }

  /** Whether the record, once whole, describes a real person. Most objects have only a name, which is then not read. */
  isPerson(window: ScanWindow): boolean {
    if (this.cells.length < 2) return false;
    this.checked ??= check(this.cells, window);
    return this.checked.isPerson;
  }

  /** Reports the record's name and address, and starts the next. After one real person, a row may have gaps. */
  finish(window: ScanWindow): void {
    const { memory, offset } = window;
    const { isPerson, details } = this.checked ?? check(this.cells, window);
    memory.hasPeople ||= isPerson;
    for (const { field, start, end } of memory.hasPeople ? details : []) {
      if (field.detector) propose(window, field.detector, start - offset, end - offset);
    }
    this.cells = [];
    this.checked = undefined;
  }
}

interface CheckedRecord {
  readonly isPerson: boolean;
  /** The cells that hold what their fields name. A made-up record has none. */
  readonly details: readonly Cell[];
}

function check(cells: readonly Cell[], window: ScanWindow): CheckedRecord {
  const real = new Set<Role>();
  const madeUp = new Set<Role>();
  const details = cells.filter(({ field: { role }, start, end }) => {
    const span = { start: start - window.offset, end: end - window.offset };
    const validity = checkField(role, textOf(window.bytes, span), window, span);
    if (validity === 'harmless') madeUp.add(role);
    if (validity === 'valid') real.add(role);
    return validity !== 'invalid';
  });
  // A real person may have typed any phone number or street. Such a record counts once another has been real.
  const isMadeUp = real.has('email') ? madeUp.has('name') || madeUp.has('title') : madeUp.size > 0;
  if (isMadeUp) return { isPerson: false, details: [] };
  // A name of one word needs two details beside it.
  if (real.size >= 2 && details.some(({ field }) => field.role === 'title')) real.add('title');
  return { isPerson: madeUp.size === 0 && describesPerson(real), details };
}

function textOf(bytes: Buffer, { start, end }: Span): string {
  return bytes
    .toString('utf8', start, end)
    .replace(ESCAPED_LETTER, (_escape, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}
