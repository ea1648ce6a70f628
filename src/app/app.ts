import type { SceneEvent } from '../challenges/scene';
import { type Action, DIRECTIONS, TAB_STEPS } from '../core/actions';
import { CAMERA_SCHEME } from '../crafts/catalogue';
import type { Scheme } from '../crafts/scheme';
import { NEUTRAL } from '../flight/controls';
import type { Context } from '../input/device';
import type { Input, Intent } from '../input/input';
import { SCRAPING } from '../sim/actor';
import { frameTime } from '../sim/clock';
import type { Settings } from '../storage/settings';
import type { Command } from './commands';
import { Dispatcher, NO_LATE_CODE } from './dispatcher';
import { Explorer } from './explorer';
import type { Frame } from './frame';
import type { Parts } from './handlers/parts';
import { Logbook } from './logbook';
import { type Environment, startUp } from './start-up';

const UPDATED = 'A new version is ready. It starts when you next open or reload the game with no other tab of it open.';
const WAITING = 'Getting ready…';
/** In seconds. A shorter wait is not worth a notice. */
const MOMENT = 0.3;
const UNPLUGGED = 'A controller was disconnected. Plug it in again to carry on.';
/** The hints go after so many seconds of flight above this speed, in m/s, or above half of a slow craft's usual one. */
const HINTS_UNTIL = { seconds: 10, speed: 20 } as const;

/** The whole game without its browser. It takes input and commands, and gives a frame. */
export class App {
  /** Settles once storage and the address have been read. */
  readonly opened: Promise<unknown>;
  private readonly parts: Parts;
  private readonly dispatcher: Dispatcher;
  private secondsWaiting = 0;
  private readonly explorer: Explorer;
  private readonly logbook = new Logbook(() => this.dispatcher.late?.pages);
  private readonly secondsFlown = new Map<Scheme, number>();
  private intent: Intent = { controls: NEUTRAL, look: { right: 0, up: 0 }, pressed: [] };
  private events: SceneEvent[] = [];
  private inLesson?: { readonly own: Settings; readonly settings: Settings };
  private hasUpdate = false;

  constructor(input: Input, environment: Environment) {
    const parts = startUp(input, environment);
    this.parts = parts;
    this.dispatcher = new Dispatcher(parts, () => this.context, environment.createPlanWorker);
    this.explorer = new Explorer(parts, () => this.dispatcher.late?.guide);
    // A craft should not be seen to change its paint.
    if (parts.store.current.livery !== 'factory') void this.dispatcher.loadLateParts();
    const read = parts.progress.load().then(() => {
      parts.flow.isStorageRead = true;
    });
    this.opened = Promise.all([read, this.dispatcher.late?.inbox.resume()]);
  }

  get isLoading(): boolean {
    return this.parts.flow.isLoading;
  }

  get isPlaying(): boolean {
    return this.parts.flow.isPlaying;
  }

  get context(): Context {
    const { flow, session } = this.parts;
    const { situation } = flow.rules;
    const { player, status } = session.attempt;
    return {
      situation,
      scheme: situation === 'framing' ? CAMERA_SCHEME : player.craft.scheme,
      settings: this.settings,
      keepsBack: flow.stack.top.name === 'map',
      autopilot: situation === 'flight' ? status.autopilot : undefined,
      hasShutter: status.viewfinder !== undefined,
    };
  }

  get frame(): Frame {
    return this.frameWith([]);
  }

  /** What it returns settles once the command has been carried out. */
  readonly send = (...command: Command): unknown => this.dispatcher.send(...command);

  /** For what goes wrong outside the app. */
  readonly announce = (notice: string): void => this.parts.notices.announce(notice);

  /** It is told between flights. */
  announceUpdate(): void {
    this.hasUpdate = true;
  }

  /** Fetches the code that the first frame can do without. */
  async loadTheRest(): Promise<void> {
    const late = await this.dispatcher.loadLateParts();
    if (late) late.startPlanner();
    else this.announce(NO_LATE_CODE);
  }

  /** Call after `loadTheRest`. It settles once nothing that a flight needs is still being fetched. */
  async awaitPlanner(): Promise<void> {
    await this.dispatcher.late?.awaitPlanner();
  }

  finishLoading(): void {
    this.parts.flow.finishLoading();
  }

  followGraphics(isLost: boolean, elapsed: number): void {
    this.parts.flow.followGraphics(isLost, frameTime(elapsed));
  }

  holdSky(isHeld: boolean): void {
    this.parts.skyKeeper.isHeld = isHeld;
  }

  /** Reads the devices, and acts on what was pressed. It is called for each frame, and within each press's own event. */
  handleInput(elapsed: number): void {
    const { session, flow, notices, input } = this.parts;
    const dt = frameTime(elapsed);
    this.collectEvents();
    this.intent = input.read(this.context, dt);
    const { aimMove, pressed, interruption } = this.intent;
    session.attempt.moveAim(aimMove);
    flow.stack.find('settings')?.rebinding.update(dt, input.devices);
    flow.stack.find('wizard')?.setup.update(dt);
    for (const action of pressed) this.press(action);
    const wasUnderWay = flow.isUnderWay;
    if (interruption) flow.pause();
    if (interruption === 'gamepad' && wasUnderWay) notices.tell(UNPLUGGED);
    else if (pressed.length > 0) notices.remove(UNPLUGGED);
    input.keyboard.holdPointer(this.context);
  }

  /** Lets time pass under the top screen, and frames the result for a picture of this shape. */
  advance(elapsed: number, aspect: number): Frame {
    const { session, flow, address, placeMemory, director, store, skyKeeper, career } = this.parts;
    const dt = frameTime(elapsed);
    session.attempt.setConditions(store.current);
    this.runTop(dt);
    career.follow(session.attempt);
    this.explorer.follow(dt);
    this.logbook.pages?.follow();
    flow.followFlight(dt);
    skyKeeper.advance(dt, flow.isPlaying);
    this.collectEvents();
    const events = this.events.splice(0);
    this.feedBack(events, dt);
    this.updateNotices(dt);
    address.follow();
    placeMemory.follow();
    const frame = this.frameWith(events);
    director.frame(frame, this.intent.look, aspect, dt);
    return frame;
  }

  /** Those in force. A lesson's assist is never saved, and the menus show the player's own. */
  private get settings(): Settings {
    const { flow, session, store } = this.parts;
    const { assist } = session.attempt.referee;
    if (!assist || flow.stack.top.name !== 'flight') return store.current;
    // A pointer that was left off the centre would tumble a craft that is suddenly in acro.
    const mouse = assist === 'off' ? 'off' : store.current.mouse;
    // The devices keep their bindings for as long as the settings are the same object.
    if (this.inLesson?.own !== store.current || this.inLesson.settings.assist !== assist)
      this.inLesson = { own: store.current, settings: { ...store.current, assist, mouse } };
    return this.inLesson.settings;
  }

  private get isWaiting(): boolean {
    return this.dispatcher.isWaiting || this.parts.session.isPreparing;
  }

  private frameWith(events: readonly SceneEvent[]): Frame {
    const { session, flow, director, notices, transfers, input, store, progress, skyKeeper, career } = this.parts;
    const { attempt } = session;
    const { stack, scene, isUnderWay } = flow;
    const photo = stack.find('photo')?.photo;
    const { context } = this;
    return {
      screen: stack.top,
      rules: flow.rules,
      phase: flow.phase,
      isUnderWay,
      isPlaying: flow.isPlaying,
      isStill: flow.isStill,
      isWaiting: this.isWaiting,
      choice: session.choice,
      friend: session.friend,
      attempt,
      scene,
      replay: flow.replay,
      photo,
      wreck: photo?.wreck ?? scene.subject.wreck,
      cityTime: flow.cityTime,
      sky: skyKeeper.sky,
      hour: skyKeeper.outlook.hour,
      isGentle: this.parts.prefersReducedMotion || store.current.speedEffects === 0,
      events,
      camera: director,
      controls: attempt.aim && isUnderWay ? attempt.controls : this.intent.controls,
      context,
      input,
      needsHints: (this.secondsFlown.get(context.scheme) ?? 0) < HINTS_UNTIL.seconds,
      settings: context.settings,
      progress,
      career,
      explorer: this.explorer,
      logbook: this.logbook,
      notices: notices.texts,
      link: transfers.link,
      task: transfers.task,
    };
  }

  private press(action: Action): void {
    const { flow, platform } = this.parts;
    const { main, back, keys } = flow.rules;
    const direction = DIRECTIONS.find((each) => each === action);
    if (direction) platform.moveFocus(direction);
    if (TAB_STEPS[action]) platform.turnTab(TAB_STEPS[action]);
    if (action === 'confirm' && platform.pressFocused()) return;
    const command = { ...keys, confirm: main?.command, back }[action];
    if (command) this.send(...command);
  }

  private runTop(dt: number): void {
    const { session, flow, input } = this.parts;
    const { top } = flow.stack;
    const { controls } = this.intent;
    if (top.name === 'photo') top.photo.fly(controls, dt);
    if (top.name === 'map') top.map.steer(input.device, controls.thrust, dt);
    if (flow.isStill) return;
    if (top.name === 'flight') session.advance(dt, controls);
    else if (top.name !== 'replay') session.shown.show(dt);
    flow.cityTime += top.name === 'replay' ? top.replay.advance(dt) : dt;
  }

  private collectEvents(): void {
    const { session, flow, input } = this.parts;
    const { attempt } = session;
    const own = attempt.takeEvents();
    if (own.includes('placed')) input.mixer.levers.reset(attempt.player.levers);
    input.mixer.throttle.follow(attempt, own.includes('placed'));
    this.events.push(...(flow.replay?.takeEvents() ?? own));
  }

  /** What the flight does to the player's hands, and how long they have flown. */
  private feedBack(events: readonly SceneEvent[], dt: number): void {
    const { session, flow, input, store } = this.parts;
    const { wreck, scrape, craft, motion, recovery } = session.attempt.player;
    if (!flow.isUnderWay) return;
    if (wreck) input.settle({ keepsCruise: recovery.isAtSpeed });
    if (store.current.rumble) input.rumble(events.includes('crash'), !wreck && scrape > SCRAPING ? scrape : 0);
    if (motion.velocity.length() > Math.min(HINTS_UNTIL.speed, craft.handling.typicalSpeed / 2))
      this.secondsFlown.set(craft.scheme, (this.secondsFlown.get(craft.scheme) ?? 0) + dt);
  }

  private updateNotices(dt: number): void {
    const { flow, notices } = this.parts;
    if (this.hasUpdate && !flow.isUnderWay) notices.announce(UPDATED);
    this.hasUpdate &&= flow.isUnderWay;
    this.secondsWaiting = this.isWaiting ? this.secondsWaiting + dt : 0;
    if (this.secondsWaiting > MOMENT) notices.announce(WAITING, () => this.isWaiting);
    if (!flow.isLoading) notices.age(dt);
  }
}
