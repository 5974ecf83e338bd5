import { engineFor } from '../src/engine/engine.ts';
import { vectorscanVersion } from '../src/engine/prefilter/vectorscan.ts';

// Loading the engine compiles its database for this processor and keeps it, so that no hook has to.
if (vectorscanVersion()) engineFor();
