import { resolve } from 'node:path';
import { writeCorpus } from './corpus.ts';

const [folder, seed] = process.argv.slice(2);
if (folder) {
  console.log(`Wrote ${writeCorpus(resolve(process.env.INIT_CWD ?? '', folder), seed)}`);
} else {
  console.error('Usage: npm run corpus FOLDER [SEED]');
  process.exitCode = 2;
}
