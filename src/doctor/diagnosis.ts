/** The result of one of `sluice doctor`'s checks. */
export interface Diagnosis {
  readonly area: 'engine' | 'config' | 'state' | 'daemon' | 'hooks' | 'vendors' | 'export';
  /** With a `fault`, Sluice is not doing its job. With a `warning` it is, but perhaps not as its user thinks. */
  readonly status: 'ok' | 'warning' | 'fault';
  readonly message: string;
  readonly fix?: string | undefined;
}

export type Observation = Omit<Diagnosis, 'area'>;

export function ok(message: string): Observation {
  return { status: 'ok', message };
}

export function warning(message: string, fix: string): Observation {
  return { status: 'warning', message, fix };
}

export function fault(message: string, fix: string): Observation {
  return { status: 'fault', message, fix };
}
