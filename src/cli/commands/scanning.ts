import type { Command } from 'commander';

export function registerScanning(_program: Command): void {}
