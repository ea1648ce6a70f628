import { saveLastPlace } from '../storage/last-place';
import type { City } from '../world/city';
import { destinationOf, stageIn } from './choice';
import type { Flow } from './screens/flow';
import type { Session } from './session';

/** Keeps where the player is, for a visit whose address names no place. Of two tabs, the one last played in wins. */
export class PlaceMemory {
  private city?: City;
  private wasUnderWay = false;

  /** Unless the address names the first city, it counts only once the player flies in it. */
  constructor(
    private readonly storage: () => Storage,
    private readonly session: Pick<Session, 'choice' | 'own' | 'friend' | 'rival'>,
    private readonly flow: Pick<Flow, 'isUnderWay' | 'stack'>,
    isNamed: boolean,
  ) {
    if (!isNamed) this.city = session.own.city;
  }

  follow(): void {
    const { city } = this.session.own;
    const { isUnderWay } = this.flow;
    const isNews = city !== this.city || (isUnderWay && !this.wasUnderWay);
    this.city = city;
    this.wasUnderWay = isUnderWay;
    if (isNews && !this.isGuest) saveLastPlace(this.storage, destinationOf(city));
  }

  /** A stage, a friend's challenge or a photo does not move the player's own place. */
  private get isGuest(): boolean {
    const { friend, rival } = this.session;
    if (stageIn(this.session.choice)) return true;
    return (friend !== undefined && friend.run === rival) || this.flow.stack.find('photo')?.isFromLink === true;
  }
}
