import { buildNative } from '../native/build.mjs';
import { engineFor } from '../src/engine/engine.ts';
import { builtFile } from '../src/engine/installation.ts';
import { bundle } from './bundle.ts';
import { buildCatalogue } from './catalogue.ts';

buildNative(builtFile('native'));
buildCatalogue();
// Loading the engine compiles its database and keeps it.
engineFor();
await bundle();
