import type { Director } from '../game/director';
import type { Game } from '../game/game';
import { School } from '../game/modes/school';
import type { Run } from '../game/run';
import type { Action } from '../input/actions';
import type { Context, Device, Scheme } from '../input/device';
import type { Input, Intent } from '../input/input';
import type { Controller } from '../input/pads/controller';
import type { Progress } from '../storage/progress';
import type { SettingsStore } from '../storage/settings-store';
import { perform } from './commands';
import { ControllerSetup } from './controller-setup';
import { Lobby } from './lobby';
import type { Notices } from './notices';
import { Rebinding } from './rebinding';
import { Sharing } from './sharing';
import { type Photograph, Viewing } from './viewing';

export interface ScreenProps {
  readonly shell: Shell;
}

export type Page = 'help' | 'settings' | 'cities' | 'records';
export type Tab = 'flight' | 'picture' | 'comfort' | 'sound' | 'bindings' | 'axes';

/** In seconds. The results wait, so that a key meant for the last gate cannot dismiss them. */
const SAVOUR = 1;
const UPDATED = 'A new version is ready. It starts when you next open or reload the game with no other tab of it open.';
const UNPLUGGED = 'A controller was disconnected. Plug it in again to carry on.';

/** Which screen is up, and the ways from one to another. */
export class Shell {
  /** Over the title or the pause menu. */
  page?: Page;
  tab: Tab = 'flight';
  /** Over any page, while it runs. */
  wizard?: ControllerSetup;
  readonly rebinding: Rebinding;
  readonly lobby: Lobby;
  readonly sharing: Sharing;
  readonly viewing: Viewing;
  /** Seconds flown at speed, after which the hints are no longer needed. */
  readonly practice: Record<Scheme, number> = { flyer: 0, aeroplane: 0 };
  /** Since the browser took the graphics away, while they are gone. */
  secondsLost?: number;
  private chosenDevice?: Device;
  private sinceFinish = 0;
  private hasUpdate = false;
  private pageAfterReplay?: Page;

  constructor(
    readonly game: Game,
    readonly director: Director,
    readonly input: Input,
    readonly store: SettingsStore,
    readonly progress: Progress,
    readonly notices: Notices,
    photograph: Photograph,
  ) {
    this.rebinding = new Rebinding(store, () => this.context);
    this.lobby = new Lobby(game, store, notices);
    this.sharing = new Sharing(progress, { game, lobby: this.lobby, notices, closePages: () => this.closePages() });
    this.viewing = new Viewing(game, director, store, { photograph, sharing: this.sharing, notices });
  }

  get isSavouring(): boolean {
    return this.game.phase === 'finished' && this.sinceFinish < SAVOUR;
  }

  /** Flight school is at its question. */
  get isAsking(): boolean {
    return this.game.mode instanceof School && this.game.mode.lesson === 'invert';
  }

  get context(): Context {
    const isTuning = this.page === 'settings' && this.tab === 'axes';
    const menu = this.wizard?.situation ?? (this.rebinding.wait ? 'listening' : isTuning ? 'tuning' : 'menu');
    const settings = this.store.current;
    if (this.viewing.isDeveloping || this.secondsLost !== undefined)
      return { situation: 'menu', scheme: 'flyer', settings };
    if (this.viewing.isFraming) return { situation: 'framing', scheme: 'flyer', settings, keepsBack: !this.game.photo };
    return {
      situation: this.game.isUnderWay ? 'flight' : menu,
      scheme: settings.craft === 'flyer' ? 'flyer' : 'aeroplane',
      settings,
    };
  }

  /** The device whose bindings and axes the settings show. */
  get shownDevice(): Device {
    return this.input.devices.find((device) => device === this.chosenDevice) ?? this.input.desk;
  }

  set shownDevice(device: Device) {
    this.chosenDevice = device;
  }

  /** A controller in use that the game does not know how to fly with, or only guesses at. */
  get controllerToSetUp(): Controller | undefined {
    return this.input.controllers.all.find((controller) => controller.wantsSetUp(this.context));
  }

  obey({ pressed, controls, interruption }: Intent, dt: number): void {
    const { game, notices, input } = this;
    if (interruption === 'gamepad' && game.isUnderWay) notices.add(UNPLUGGED);
    else if (pressed.length > 0) notices.remove(UNPLUGGED);
    this.rebinding.update(dt, input.devices);
    this.wizard?.update(dt);
    for (const action of pressed) if (this.accepts(action)) perform(action, this);
    this.viewing.map?.steer(input.device, controls.thrust, dt);
    this.lobby.tidyAddress();
    this.sinceFinish = game.mode.isOver ? this.sinceFinish + dt : 0;
    if (interruption || this.isAsking) game.pause();
    if (game.phase === 'crashed') input.settle();
    if (game.phase === 'flying' && game.velocity.length() > 20) this.practice[this.context.scheme] += dt;
    if (this.hasUpdate && !game.isUnderWay) notices.add(UPDATED);
    this.hasUpdate &&= game.isUnderWay;
    if (game.phase !== 'loading') notices.age(dt);
  }

  fly(): void {
    this.page = this.wizard = undefined;
    if (this.game.mode.isOver) this.input.settle();
    this.game.fly();
    void this.progress.noteFlown();
  }

  followGraphics(isLost: boolean, dt: number): void {
    this.secondsLost = isLost ? (this.secondsLost ?? 0) + dt : undefined;
    if (isLost) this.game.pause();
  }

  /** It is told between flights. */
  announceUpdate(): void {
    this.hasUpdate = true;
  }

  startSchool(): void {
    this.lobby.goToSchool();
    this.fly();
  }

  passLesson(): void {
    this.fly();
    if (this.game.mode instanceof School) this.game.mode.pass();
  }

  /** Watches a record, and comes back to the list. */
  watchRecord(run: Run): void {
    this.revisit(run);
    this.game.watch(run);
    this.pageAfterReplay = 'records';
  }

  revisit(run: Run): void {
    this.page = undefined;
    this.lobby.revisit(run);
  }

  restart(): void {
    this.input.settle();
    this.game.restart();
  }

  open(page: Page): void {
    // Another tab may have set a record.
    if (page === 'records' || page === 'cities') void this.progress.load();
    this.page = page;
    this.shownDevice = this.input.device;
    this.game.pause();
  }

  back(): void {
    if (this.viewing.isDeveloping) this.viewing.cancelPhoto();
    else if (this.viewing.isFraming) this.viewing.close();
    else if (this.wizard) this.wizard.back();
    else if (this.page) this.page = undefined;
    else if (this.game.replay) this.leaveReplay();
    else if (this.game.phase === 'finished') this.lobby.goToTitle();
    else if (this.isAsking) this.passLesson();
    else if (this.game.phase === 'paused') this.fly();
  }

  startWizard(): void {
    this.wizard = new ControllerSetup(this.store, this.input.controllers, this.rebinding, () => {
      this.wizard = undefined;
    });
  }

  toggleFullscreen(): void {
    const refused = (): void =>
      this.notices.add('The browser refused full screen. It may need a click or a key press.');
    const request = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    request.catch(refused);
  }

  private closePages(): void {
    this.page = this.wizard = this.viewing.map = undefined;
    this.viewing.cancelPhoto();
  }

  /** A screen that only waits for something takes one press or none. */
  private accepts(action: Action): boolean {
    if (this.secondsLost !== undefined) return action === 'confirm';
    return this.viewing.isDeveloping ? action === 'back' : !this.isSavouring;
  }

  private leaveReplay(): void {
    this.page = this.pageAfterReplay;
    this.game.replay = this.pageAfterReplay = undefined;
  }
}
