// All that a player can ask of the app. A command is plain data: its name, and then its arguments.
import type { Run } from '../challenges/run';
import type { AxisName } from '../core/actions';
import type { Device } from '../input/device';
import type { Shaping } from '../input/shaping';
import type { StartKind } from '../sim/start';
import type { Settings } from '../storage/settings';
import type { Land } from '../world/lands';
import type { ChooserTab, Page, Tab } from './screens/screen';

/** All that a first flight needs. The handlers of the other commands are fetched late. */
export interface EarlyCommands {
  /** Starts, resumes, or goes again. Asked while loading, it takes effect as soon as the city is there. */
  fly(): void;
  pause(): void;
  restart(): void;
  toTitle(): void;
  /** Closes the top screen. */
  close(): void;
  reload(): void;
  /** Has a first visit's title offer all that a later one does. */
  showAllWays(): void;
  tell(notice: string): void;
  change(settings: Partial<Omit<Settings, 'craft' | 'start'>>): void;
  toggleMute(): void;
  toggleSmoke(): void;
  /** Up or down by so many notches. */
  tiltCamera(notches: number): void;
  nextView(): void;
}

export interface FlowCommands {
  /** Goes back to the last gate, which makes the attempt unranked. */
  practise(): void;
  open(page: Page): void;
  /** Says yes on the screen that asks before an attempt is ended. */
  proceed(): void;
  /** Lists that craft's lessons, and chooses nothing. */
  showLessons(craft: string): void;
  /** With a craft, that one is chosen first. */
  startDetour(mode: string, course?: number, craft?: string): void;
  skipLesson(): void;
  /** Changes between aiming and the offset stick, and has flight school's turns tried again. */
  tryOtherMouse(): void;
  /** Flies that mode at once: on `course`, unless one of it is chosen already. */
  flyOn(mode: string, course?: number): void;
  flyNextCourse(): void;
}

export interface ChoiceCommands {
  chooseMode(mode: string): void;
  chooseCourse(course: number): void;
  chooseCraft(name: string): void;
  chooseStart(start: StartKind): void;
  /** With no land, it is in the one that the name suggests, or the one that is kept. */
  chooseCity(name: string, land?: Land): void;
  /** Moves the city that the Cities screen means to that land, and keeps the land for other names. */
  chooseLand(land: Land): void;
  keepLand(isKept: boolean): void;
  /** Opens the screen on which a flight is put together: in that mode, or with what is chosen. */
  openChooser(mode?: string): void;
  showChoices(tab: ChooserTab): void;
  /** Opens its briefing. */
  chooseDaily(): void;
  chooseFriend(): void;
  dropFriend(): void;
  /** A name that is typed on the Cities screen is the city that the next three mean. */
  typeCity(text: string): void;
  visitTyped(): void;
  /** It takes the place of the early one, which knows of no such screen. */
  fly(): void;
  setFavourite(isFavourite: boolean): void;
}

export interface CareerCommands {
  /** A first visit flies the first stage at once. Any other opens the next stage's briefing. */
  continueCareer(): void;
  /** Opens its briefing, whether or not its chapter is open. */
  chooseStage(number: number): void;
  /** Goes on from the chosen stage. */
  nextStage(): void;
  passOver(): void;
  showChapter(index: number): void;
}

export interface SettingCommands {
  /** Of the device that last steered. */
  invertPitch(): void;
  /** With no change, the axis goes back to its defaults. */
  reshape(device: Device, axis: AxisName, change?: Partial<Shaping>): void;
  showTab(tab: Tab): void;
  showDevice(device: Device): void;
  startWizard(): void;
  wizardNext(): void;
  wizardBack(): void;
}

export interface ViewingCommands {
  toggleInspector(): void;
  watch(run: Run): void;
  toggleReplay(): void;
  openMap(): void;
  /** At the map's cursor. */
  setWaypoint(): void;
  clearWaypoint(): void;
  openPhoto(): void;
  /** It keeps the window's shape, and fits within these sides. */
  savePhoto(long: number, short: number): void;
}

export interface SharingCommands {
  shareRun(run: Run): void;
  saveRun(run: Run): void;
  sharePhoto(): void;
  /** Looks for a run in the address, which may just have been pasted. */
  openAddress(): void;
  openFiles(files: readonly File[]): void;
  /** Makes a run that came by file the player's record, unless they have a better one. */
  claimFriend(): void;
  exportProgress(): void;
  /** What storage would not take, for when there can be no backup. */
  exportUnsaved(): void;
  askToKeep(): void;
}

/** Each takes the key of a row on the Records screen. */
export interface RecordCommands {
  goToRecord(key: string): void;
  watchRecord(key: string): void;
  shareRecord(key: string): void;
  saveRecord(key: string): void;
  deleteRecord(key: string): void;
  restoreRecord(key: string): void;
}

export type LateCommands = FlowCommands &
  ChoiceCommands &
  CareerCommands &
  SettingCommands &
  ViewingCommands &
  SharingCommands &
  RecordCommands;

export type Commands = EarlyCommands & LateCommands;

export type Command = { [Name in keyof Commands]: readonly [Name, ...Parameters<Commands[Name]>] }[keyof Commands];

export type Send = (...command: Command) => void;
