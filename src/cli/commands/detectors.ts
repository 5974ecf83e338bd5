import type { Command } from 'commander';

export function registerDetectors(_program: Command): void {}
