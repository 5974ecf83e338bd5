import type { Command } from 'commander';

export function registerRecords(_program: Command): void {}
