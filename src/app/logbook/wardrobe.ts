// The liveries that the player has earned, and the one that is worn.
import type { Attempt } from '../../challenges/attempt';
import { allStages } from '../../challenges/catalogue';
import { counted } from '../../core/counted';
import { rankOf } from '../../courses/medals';
import { LIVERIES, type LiveryDesign, liveryOf, type Price } from '../../crafts/liveries';
import type { Livery } from '../../crafts/livery';
import type { Ledger } from '../../storage/ledger';
import type { SettingsStore } from '../../storage/settings-store';
import { IN_LAND } from '../wording';

export interface Standing {
  readonly design: LiveryDesign;
  readonly isEarned: boolean;
  /** What earns it, and how much of that the player has. */
  readonly asks: string;
  readonly have: number;
  readonly need: number;
}

type Book = Pick<Ledger, 'get' | 'entries' | 'merge' | 'revision'>;

function progressToward({ of, count: need, land }: Price, ledger: Book): Pick<Standing, 'asks' | 'have' | 'need'> {
  if (of === 'cubes') return { asks: counted(need, 'hidden cube'), have: ledger.entries('cube/').length, need };
  const least = rankOf(of === 'golds' ? 'gold' : 'bronze');
  const won = allStages().filter(
    (stage) => stage.land === (land ?? stage.land) && ledger.get(`stage/${stage.number}`) >= least,
  );
  const asks = counted(need, of === 'golds' ? 'career gold' : 'career medal');
  return { asks: land ? `${asks} ${IN_LAND[land]}` : asks, have: won.length, need };
}

export class Wardrobe {
  standings: readonly Standing[] = [];
  /** What the last contest to be finished has earned. */
  latest?: { readonly attempt: Readonly<Attempt>; readonly earned: readonly LiveryDesign[] };
  private readonly painters = new Map(LIVERIES.map((design) => [design, liveryOf(design)]));
  /** The ledger's, as it was last read. */
  private revision?: number;

  constructor(
    private readonly ledger: Book,
    private readonly store: Pick<SettingsStore, 'current'>,
  ) {
    this.update();
  }

  /** The one that is chosen, if it is earned. */
  get worn(): LiveryDesign {
    const { livery } = this.store.current;
    return this.standings.find(({ design, isEarned }) => isEarned && design.name === livery)?.design ?? LIVERIES[0];
  }

  get livery(): Livery | undefined {
    return this.painters.get(this.worn);
  }

  /** Returns those that are newly earned. Each is written down, so that no later change to the career takes it away. */
  update(): LiveryDesign[] {
    const { ledger } = this;
    if (this.revision === ledger.revision) return [];
    const isKept = ({ name, price }: LiveryDesign): boolean => !price || ledger.get(`livery/${name}`) > 0;
    this.standings = LIVERIES.map((design) => {
      const progress = design.price ? progressToward(design.price, ledger) : { asks: '', have: 0, need: 0 };
      return { design, ...progress, isEarned: isKept(design) || progress.have >= progress.need };
    });
    const earned = this.standings.flatMap(({ design, isEarned }) => (isEarned && !isKept(design) ? design : []));
    void ledger.merge(earned.map(({ name }) => [`livery/${name}`, 1]));
    this.revision = ledger.revision;
    return earned;
  }
}
