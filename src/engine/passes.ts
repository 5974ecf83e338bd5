import type { Detector } from './detectors/load.ts';
import { messageOf, SluiceError } from './errors.ts';
import { finders } from './finders/index.ts';
import { labelRoutes } from './labels.ts';
import { patternRoute } from './pattern-route.ts';
import { EVERY_LINE } from './patterns/trigger.ts';
import { cachedPrefilter } from './prefilter/database-cache.ts';
import { portablePrefilter } from './prefilter/portable.ts';
import type { PrefilterName } from './prefilter/prefilter.ts';
import { compileDatabase, vectorscanPrefilter } from './prefilter/vectorscan.ts';
import type { Route } from './route.ts';
import type { Pass } from './search.ts';

/** The ways in which a hit can lead to this detector. */
export function routesOf(detector: Detector, all: readonly Detector[]): Route[] {
  // A low secret is still looked for: it tells a generic detector that the value is a known harmless one.
  const quiet = detector.confidence === 'low' && detector.category !== 'secret';
  const routes = [
    ...(detector.trigger ? [patternRoute(detector, detector.trigger)] : []),
    ...(detector.pattern ? labelRoutes(detector) : []),
    ...finderRoutes(detector, all),
  ];
  return routes.map(({ trigger, follow, looksAhead = false }) => ({ trigger, follow, looksAhead, quiet }));
}

function finderRoutes(detector: Detector, all: readonly Detector[]): Route[] {
  if (!detector.finder) return [];
  const finder = finders[detector.finder]?.(detector, all);
  if (!finder)
    throw new SluiceError('BAD_DETECTOR', `detector ${detector.id}: there is no finder named ${detector.finder}`);
  return finder.triggers.map((trigger, index) => ({ trigger, follow: (scan, at) => finder.find(scan, at, index) }));
}

export function builtInPass(routes: readonly Route[], name: PrefilterName, cacheFolder: string | undefined): Pass {
  const triggers = routes.map(({ trigger }) => trigger);
  return { routes, prefilter: name === 're2' ? portablePrefilter(triggers) : cachedPrefilter(triggers, cacheFolder) };
}

export function customPass(detectors: readonly Detector[], name: PrefilterName): Pass {
  const owners = detectors.flatMap((detector) => routesOf(detector, detectors).map((route) => ({ detector, route })));
  const routes = owners.map(({ route }) => route);
  const triggers = routes.map(({ trigger }) => trigger);
  if (name === 're2') return { routes, prefilter: portablePrefilter(triggers) };
  try {
    return { routes, prefilter: vectorscanPrefilter(compileDatabase(triggers)) };
  } catch (error) {
    // RE2 takes some patterns that Vectorscan finds too large. Those are tried on every line.
    const refused = owners[(error as { index?: number }).index ?? -1]?.detector;
    if (!refused?.trigger || refused.trigger === EVERY_LINE) {
      throw new SluiceError('BAD_DETECTOR', `detector ${refused?.id ?? 'set'}: ${messageOf(error)}`);
    }
    return customPass(
      detectors.map((detector) => (detector === refused ? { ...detector, trigger: EVERY_LINE } : detector)),
      name,
    );
  }
}
