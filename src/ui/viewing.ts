import { MathUtils } from 'three';
import { PARALLELS } from '../camera/projections';
import { type Director, watchedTime } from '../game/director';
import type { Game } from '../game/game';
import { Inspector } from '../game/inspector';
import { VIEWS } from '../storage/settings';
import type { SettingsStore } from '../storage/settings-store';
import { save } from './downloads';
import { MapState } from './map/map-state';
import type { Notices } from './notices';
import { photoQuery } from './photo/photo-link';
import type { Sharing } from './sharing';

export const PROJECTIONS = ['perspective', ...(Object.keys(PARALLELS) as (keyof typeof PARALLELS)[])] as const;
/** A photo keeps the window's shape, and fits within these. */
export const RESOLUTIONS = [
  { name: 'HD', long: 1920, short: 1080 },
  { name: '4K', long: 3840, short: 2160 },
] as const;

export type Photograph = (long: number, short: number, cancel: AbortSignal) => Promise<Blob | null>;

function after<T>(all: readonly T[], present: unknown): T {
  return all[(all.indexOf(present as T) + 1) % all.length];
}

/** The ways of looking: views, the map, photo mode and the inspector. */
export class Viewing {
  map?: MapState;
  /** The photo's panel is put away. */
  isFolded = false;
  private wasUnderWay = false;
  /** There is one while a photo is being saved. */
  private saving?: AbortController;

  constructor(
    private readonly game: Game,
    private readonly director: Director,
    private readonly store: SettingsStore,
    private readonly outlets: { photograph: Photograph; sharing: Sharing; notices: Notices },
  ) {}

  /** The flight controls are moving the map or a photo's camera. */
  get isFraming(): boolean {
    return this.map !== undefined || this.game.phase === 'photo';
  }

  get isDeveloping(): boolean {
    return this.saving !== undefined;
  }

  /** What V does depends on what is being looked at. */
  nextView(): void {
    const { game, director, store } = this;
    if (game.photo) game.photo.choose(after(PROJECTIONS, game.photo.projection));
    else if (this.map) return;
    else if (watchedTime(game) !== undefined) director.watching = after(['auto', ...VIEWS] as const, director.watching);
    else if (game.isUnderWay) store.change({ view: after(VIEWS, store.current.view) });
  }

  openMap(): void {
    const { x, z } = this.game.pose.position;
    this.stop();
    this.map = new MapState(x, z);
  }

  openPhoto(): void {
    const { camera, fieldOfView } = this.director.view;
    const size = MathUtils.radToDeg(fieldOfView);
    this.stop();
    this.game.takePhoto({ camera, projection: 'perspective', size, hour: this.store.current.hour });
  }

  /** Back to whatever it was opened from. */
  close(): void {
    this.map = this.game.photo = undefined;
    if (this.wasUnderWay) this.game.fly();
    this.wasUnderWay = false;
  }

  toggleFold(): void {
    this.isFolded = !this.isFolded;
  }

  toggleInspector(): void {
    this.director.inspector = this.director.inspector ? undefined : new Inspector();
  }

  async savePhoto({ long, short }: (typeof RESOLUTIONS)[number]): Promise<void> {
    const { city, photo } = this.game;
    this.saving = new AbortController();
    const { signal } = this.saving;
    const png = await this.outlets.photograph(long, short, signal);
    if (signal.aborted) return;
    this.saving = undefined;
    if (png) save(new File([png], `cubewing ${city.name} ${photo?.projection}.png`, { type: png.type }));
    else this.outlets.notices.add('The browser could not make the picture. Try again, or try a smaller one.');
  }

  cancelPhoto(): void {
    this.saving?.abort();
    this.saving = undefined;
  }

  copyPhotoLink(): void {
    const { photo } = this.game;
    if (photo) void this.outlets.sharing.copyQuery(photoQuery(this.game, photo));
  }

  private stop(): void {
    this.wasUnderWay = this.game.isUnderWay;
    this.game.pause();
  }
}
