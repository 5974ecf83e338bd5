import { answerOnStdio } from './stdio-hook.ts';

await answerOnStdio(process.argv.slice(2));
