import type { Command } from 'commander';

export function registerDaemon(_program: Command): void {}
