import { engineFor } from '../src/engine/engine.ts';
import { vectorscanVersion } from '../src/engine/prefilter/vectorscan.ts';

// Compiles the databases for this processor and keeps them, so that no hook has to.
if (vectorscanVersion()) engineFor().prepare();
