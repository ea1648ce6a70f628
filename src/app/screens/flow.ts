import type { Replay } from '../../challenges/replay';
import type { Scene } from '../../challenges/scene';
import type { Question } from '../../challenges/status';
import type { Input } from '../../input/input';
import type { Progress } from '../../storage/progress';
import type { SettingsStore } from '../../storage/settings-store';
import type { Career } from '../career';
import type { Choice } from '../choice';
import type { Session } from '../session';
import { type Phase, rulesOf, type ScreenRules, type Visit } from './rules';
import type { Preview, Screen } from './screen';
import type { ScreenStack } from './stack';

/** In seconds, from the finish until the results. */
const RESULTS_DELAY = 1;
/** In seconds. Storage that has not answered by then may never, and the title stops waiting for it. */
const STORAGE_WAIT = 6;

/** The stack of screens, and the ways between the title and a flight. */
export class Flow {
  isLoading = true;
  /** Seconds that the city has been in motion, the title's included. */
  cityTime = 0;
  isStorageRead = false;
  showsAllWays = false;
  /** Fly was asked for while loading. */
  private isFlyPending = false;
  /** A press that has to wait, and the screen that it was made on. */
  private held?: { readonly screen: Screen; readonly isDue: () => boolean; readonly act: () => void };

  constructor(
    readonly stack: ScreenStack,
    private readonly session: Session,
    private readonly input: Pick<Input, 'settle' | 'steering' | 'keyboard'>,
    private readonly store: Pick<SettingsStore, 'current'>,
    private readonly progress: Pick<Progress, 'noteFlown' | 'isFirstVisit'>,
    private readonly career: Career,
  ) {}

  get visit(): Visit {
    if (this.isFlyPending) return 'starting';
    if (!this.isStorageRead && this.cityTime < STORAGE_WAIT) return 'unknown';
    return this.progress.isFirstVisit ? 'first' : 'return';
  }

  /** For a screen that is about to open. A flight that has been flown is nothing to go back to. */
  get preview(): Preview {
    const { stack, session } = this;
    const under = stack.find('career') ?? stack.find('briefing');
    if (under) return { undo: under.undo };
    return stack.find('flight') ? {} : { undo: session.mark() };
  }

  get rules(): ScreenRules {
    return this.rulesOf(this.stack.top);
  }

  get replay(): Replay | undefined {
    return this.stack.find('replay')?.replay;
  }

  get scene(): Scene {
    return this.replay ?? this.session.shown;
  }

  /** Flying or crashed: the flight runs, and no menu is open. */
  get isUnderWay(): boolean {
    return this.stack.top.name === 'flight' && !this.session.attempt.isOver;
  }

  /** A flight or a replay is running. */
  get isPlaying(): boolean {
    return this.isUnderWay || (this.replay !== undefined && !this.isStill);
  }

  /** The city's clock has stopped. */
  get isStill(): boolean {
    // A replay has a clock of its own, so what lies under it does not count.
    if (this.replay) return this.stack.top.name !== 'replay' || this.rules.stopsTime;
    return this.stack.screens.some((screen) => screen.name !== 'title' && this.rulesOf(screen).stopsTime);
  }

  get phase(): Phase {
    if (this.isLoading) return 'loading';
    const { screens } = this.stack;
    let phase: Phase | undefined;
    for (let i = screens.length - 1; !phase; i--) phase = this.rulesOf(screens[i]).phase;
    return (phase === 'flying' || phase === 'crashed') && !this.isUnderWay ? 'paused' : phase;
  }

  finishLoading(): void {
    this.isLoading = false;
    if (this.isFlyPending && this.stack.top.name === 'title') this.fly();
    else this.cancelPendingFlight();
  }

  fly(): void {
    const { session, stack } = this;
    if (session.attempt.isOver) this.setUpAgain();
    else if (session.attempt.time === 0) session.recallRecord();
    session.noteFlown();
    this.isFlyPending = this.isLoading;
    if (this.isLoading) stack.reset();
    else stack.reset({ name: 'flight', secondsOver: 0 });
    void this.progress.noteFlown();
  }

  /** Does it now, or as soon as it is due if the player has gone nowhere else by then. */
  once(isDue: () => boolean, act: () => void): void {
    if (isDue()) act();
    else this.held = { screen: this.stack.top, isDue, act };
  }

  /** Chooses a flight, and shows it behind its briefing. */
  brief(changes: Partial<Choice>): void {
    const { stack, preview } = this;
    const career = stack.find('career');
    this.cancelPendingFlight();
    this.input.settle();
    this.session.choose(changes);
    stack.reset(...(career ? [career] : []), { name: 'briefing', ...preview });
  }

  close(): void {
    const { stack, session } = this;
    const { top } = stack;
    stack.close();
    if (stack.top.name !== 'title' || (top.name !== 'career' && top.name !== 'briefing')) return;
    if (top.undo) top.undo();
    else session.leaveStage();
  }

  pause(): void {
    this.cancelPendingFlight();
    if (this.isUnderWay) this.stack.open({ name: 'pause' });
  }

  restart(): void {
    this.setUpAgain();
    this.fly();
  }

  toTitle(): void {
    this.session.leave();
    this.stack.reset();
  }

  /** Does what would end the attempt, but asks first if a result or a lesson is at stake. */
  endAttempt(action: string, proceed: () => void): void {
    const { stack } = this;
    if (!this.session.attempt.isAtStake) {
      proceed();
      return;
    }
    if (stack.top.name === 'confirm') stack.close();
    this.pause();
    stack.open({ name: 'confirm', action, proceed });
  }

  /** Opens the screens that a flight calls for by itself. */
  followFlight(dt: number): void {
    const { stack, held } = this;
    this.held = undefined;
    if (held?.screen === stack.top) this.once(held.isDue, held.act);
    const { top } = stack;
    if (top.name !== 'flight') return;
    const { isOver, status, challenge, stage } = this.session.attempt;
    if (isOver) top.secondsOver += dt;
    if (top.secondsOver >= RESULTS_DELAY) stack.open({ name: challenge.epilogue && !stage ? 'epilogue' : 'results' });
    else if (!isOver && status.lesson?.question) this.ask(status.lesson.question);
  }

  followGraphics(isLost: boolean, dt: number): void {
    const { stack } = this;
    const screen = stack.find('graphicsLost');
    if (screen && isLost) screen.seconds += dt;
    else if (screen) stack.close(screen);
    else if (isLost) {
      this.pause();
      stack.open({ name: 'graphicsLost', seconds: 0 });
    }
  }

  private rulesOf(screen: Screen): ScreenRules {
    const { session, stack, career, visit, showsAllWays } = this;
    const leadsToCareer =
      !session.choice.isAsked && !stack.find('flight') && !stack.find('chooser') && !stack.find('cities');
    return rulesOf(screen, session.attempt, { career, visit, leadsToCareer, showsAllWays });
  }

  private ask(question: Question): void {
    const { input, session, store } = this;
    const hasMouse = input.steering === input.keyboard && store.current.mouse !== 'off';
    if (question === 'mouse' && !hasMouse) session.attempt.skipLesson();
    else this.stack.open({ name: 'question', question });
  }

  /** It may have been a detour, which must not stay behind on the title. */
  private cancelPendingFlight(): void {
    if (this.isFlyPending && this.session.attempt.kind.isDetour) this.session.leaveDetour();
    this.isFlyPending = false;
  }

  private setUpAgain(): void {
    this.input.settle();
    this.session.restart();
  }
}
