import { existsSync } from 'node:fs';
import { nativeFile, nativeProgram } from '../base/installation.ts';
import type { Policy } from '../policy/policy.ts';

/** The tap and the two scripts that use it lie together in the folder of native parts. */
export type TapFile = 'sluice-tap' | 'sluice-shell' | 'sluice-rerun.sh';

export function tapFile(name: TapFile = 'sluice-tap'): string {
  return nativeFile(name);
}

/** The tap for POSIX shells. There is none on Windows, or where it was not built. */
export function hasTap(): boolean {
  return existsSync(tapFile());
}

export function isFilterOn({ mode, filterOutput }: Policy): boolean {
  return filterOutput && mode === 'enforce' && hasTap();
}

/** PowerShell needs only the tap's plain pipe, which Windows has too. */
export function isPowerShellFilterOn({ mode, filterOutput }: Policy): boolean {
  return filterOutput && mode === 'enforce' && existsSync(nativeProgram('sluice-tap'));
}
