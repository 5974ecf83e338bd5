import { messageOf } from '../base/errors.ts';
import { isLoopback } from '../base/loopback.ts';
import { complain } from '../base/terminal.ts';
import { configs, type GuardPolicy, setUp } from '../guard/setup.ts';
import type { PolicyRequest } from '../policy/config/store.ts';

const RELOAD_MS = 1000;

/** Reloads the config every second, since checking its files for each request would cost more than the scan. */
export class LivePolicy {
  #policy!: GuardPolicy;
  #port: string | undefined;
  #complaints: readonly string[] = [];

  /** Throws if there is no good config to start from. */
  static async load(request: PolicyRequest): Promise<LivePolicy> {
    const live = new LivePolicy();
    live.#adopt((await setUp(request)).policy);
    const reload = async (): Promise<void> =>
      live.#adopt(await configs.policyFor(request).catch((error) => ({ ...live.policy, fault: messageOf(error) })));
    setInterval(reload, RELOAD_MS).unref();
    return live;
  }

  get policy(): GuardPolicy {
    return this.#policy;
  }

  /** Leaves this server out of the vendors, as a config that hooks share with it may name it. */
  servedOn(port: number): void {
    this.#port = String(port);
    this.#policy = { ...this.#policy, vendors: this.#others(this.#policy) };
  }

  #others({ vendors }: Pick<GuardPolicy, 'vendors'>): GuardPolicy['vendors'] {
    return vendors.filter(({ url }) => !isLoopback(new URL(url).hostname) || new URL(url).port !== this.#port);
  }

  #adopt({ fault, warnings, ...policy }: GuardPolicy): void {
    const complaints = fault ? [`${fault}. The last good config stays in force.`] : warnings;
    for (const complaint of complaints) if (!this.#complaints.includes(complaint)) complain(complaint);
    this.#complaints = complaints;
    // Clients are not shown config warnings. One user's exceptions are ignored, so that all copies of the server agree.
    if (!fault) this.#policy = { ...policy, vendors: this.#others(policy), warnings: [], exceptions: false };
  }
}
