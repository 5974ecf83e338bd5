import { answerOnStdio } from './stdio-hook.ts';

void answerOnStdio(process.argv.slice(2));
