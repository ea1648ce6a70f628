// The text of Betaflight's command line, sorted into its profiles. What the values mean is left to `pasted.ts`.
import { RATE_AXES } from '../../flight/quad/rates';

/** Its message is for the player. */
export class Refusal extends Error {}

interface Entry {
  readonly value: string;
  /** Counted from 1. */
  readonly line: number;
  /** As the text has it. */
  readonly name: string;
}

export type Entries = Map<string, Entry>;
type Group = 'rateprofile' | 'profile';

const OF_AXES = RATE_AXES.flatMap((axis) => ['rc_rate', 'srate', 'expo', 'rate_limit'].map((end) => `${axis}_${end}`));
const OF_THROTTLE = ['thr_mid', 'thr_expo', 'thr_hover', 'throttle_limit_type', 'throttle_limit_percent'];
/** Each name that is read, and what it sets. Older firmware had other names, and one rate for roll and pitch. */
const NAMES = new Map<string, readonly string[]>([
  ...['rates_type', 'angle_limit', ...OF_AXES, ...OF_THROTTLE].map((name): [string, string[]] => [name, [name]]),
  ['level_limit', ['angle_limit']],
  ['rc_rate', ['roll_rc_rate', 'pitch_rc_rate']],
  ['rc_expo', ['roll_expo', 'pitch_expo']],
  ['rc_rate_yaw', ['yaw_rc_rate']],
  ['rc_expo_yaw', ['yaw_expo']],
  ['rc_yaw_expo', ['yaw_expo']],
]);

const NAME = `(${[...NAMES.keys()].join('|')})\\b`;
/** A command, what `get` prints, or the firmware's answer to a command. */
const SETTING = new RegExp(`^(set )?${NAME} ?(=|:|set to\\b)? ?(.*)$`);
const STRAY_SETTING = new RegExp(`\\b${NAME} ?=`);
const SELECTION = /^(rateprofile|profile) ?(\d{1,2})$/;
const HEADER = /^(?:# ?)?(betaflight|inav|emuflight|rotorflight|cleanflight) ?\/(?:.{0,80}? (\d+)\.(\d+)\.\d)?/;

/** One kind of profile: a flight controller keeps several, and flies on one. */
class Profiles {
  /** Every `profile` line or every `rateprofile` line, in order. */
  readonly selections: number[] = [];
  /** The text says in so many words that the next selection is the one in use. */
  isRestored = false;
  private hasCommand = false;
  private readonly numbered = new Map<number, Entries>();
  /** What came before any selection. */
  private readonly loose: Entries = new Map();

  get isEmpty(): boolean {
    return this.loose.size === 0 && this.filled.length === 0;
  }

  /** A list of profiles that was cut off, or printed bare, does not end by going back to one of them. */
  get isInDoubt(): boolean {
    const { selections, numbered, isRestored } = this;
    return numbered.size > 1 && !isRestored && numbered.size === selections.length;
  }

  get inUse(): number | undefined {
    return (this.isInDoubt ? this.filled.at(-1) : undefined) ?? this.selections.at(-1);
  }

  get entries(): Entries {
    return new Map([...this.loose, ...(this.numbered.get(this.inUse ?? -1) ?? [])]);
  }

  /** A comment that heads a profile stands for a selection only where the command itself was not copied. */
  select(number: number, isComment = false): void {
    if (isComment && this.hasCommand) return;
    this.hasCommand = !isComment;
    this.selections.push(number);
    if (!this.numbered.has(number)) this.numbered.set(number, new Map());
  }

  /** A list runs in order, so a text that begins part of the way through it begins in the profile before its first selection. */
  settleLoose(): void {
    const [first = 0] = this.selections;
    const isList = this.selections.length > 1 || this.filled.length > 0;
    if (first === 0 || !isList || this.loose.size === 0) return;
    const before = this.numbered.get(first - 1) ?? [];
    this.numbered.set(first - 1, new Map([...this.loose, ...before]));
    this.selections.unshift(first - 1);
    this.loose.clear();
  }

  set(name: string, entry: Entry): void {
    (this.numbered.get(this.selections.at(-1) ?? -1) ?? this.loose).set(name, entry);
  }

  private get filled(): number[] {
    return [...new Set(this.selections)].filter((number) => this.numbered.get(number)?.size);
  }
}

export interface Listing extends Record<Group, Profiles> {
  version?: readonly [major: number, minor: number];
  /** It holds answers, as to `get`, and no commands. Those say nothing of what was not asked for. */
  isAsked?: boolean;
  /** Settings behind a `#`, which is both the prompt and the mark of a comment. */
  readonly marked: Entries;
  /** It is a preset, and had options that are not ticked by default. */
  hasOptions?: boolean;
}

/** Without what editors, chats and forums add: odd spaces, unseen marks, quoting, bullets and Markdown's escapes. */
function tidied(line: string): string {
  return line
    .normalize('NFKC')
    .replace(/[\p{Cf}\\`*"'‘’“”]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/^[ >•-]+/, '')
    .trim()
    .toLowerCase();
}

const groupOf = (name: string): Group => (name === 'angle_limit' ? 'profile' : 'rateprofile');

function settingsIn(command: string, line: number): { name: string; entry: Entry; isAnswer: boolean }[] {
  const [, set, given, sign, rest] = SETTING.exec(command) ?? [];
  // A name with no value may be a title or a remark.
  if (!given || !(set || sign || /^\d/.test(rest))) return [];
  const entry = { value: rest.replace(/ ?[;,]$/, ''), line, name: given };
  return (NAMES.get(given) ?? []).map((name) => ({ name, entry, isAnswer: !set }));
}

/** A chat may have run several commands into one line. */
function commandsIn(text: string): string[] {
  const [live] = text.split(/#|\/\//, 1);
  return live.split(/(?=\bset \w+ ?=|\b(?:rate)?profile \d)|;/).map((command) => command.trim());
}

function readHeader(listing: Listing, text: string, line: number): void {
  const [, firmware, major, minor] = HEADER.exec(text) ?? [];
  if (firmware && firmware !== 'betaflight')
    throw new Refusal(`Line ${line}: this is from ${firmware.toUpperCase()}. Only Betaflight’s rates can be read.`);
  if (major) listing.version = [Number(major), Number(minor)];
}

function readComment(listing: Listing, text: string, line: number): void {
  const restored = /^restore original (rateprofile|profile) selection/.exec(text)?.[1];
  if (restored) listing[restored as Group].isRestored = true;
  const [, group, number] = SELECTION.exec(text) ?? [];
  if (group) listing[group as Group].select(Number(number), true);
  if (!text.startsWith('set ')) return;
  for (const { name, entry } of settingsIn(commandsIn(text)[0], line)) listing.marked.set(name, entry);
}

function readCommand(listing: Listing, command: string, line: number, maySelect: boolean): void {
  // A second listing in the same text replaces the first.
  if (/^(batch start|defaults( nosave)?)$/.test(command))
    Object.assign(listing, { profile: new Profiles(), rateprofile: new Profiles(), isAsked: false });
  const [, group, number] = SELECTION.exec(command) ?? [];
  if (group && maySelect) listing[group as Group].select(Number(number));
  const settings = settingsIn(command, line);
  if (settings.length === 0 && STRAY_SETTING.test(command))
    throw new Refusal(`Line ${line} is not understood: “${command.slice(0, 60)}”. Write it as set name = value.`);
  for (const { name, entry, isAnswer } of settings) {
    listing[groupOf(name)].set(name, entry);
    listing.isAsked = isAnswer && listing.isAsked !== false;
  }
}

export function listingOf(pasted: string): Listing {
  const listing: Listing = { profile: new Profiles(), rateprofile: new Profiles(), marked: new Map() };
  let isUnticked = false;
  for (const [index, raw] of pasted.split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/).entries()) {
    const [text, line] = [raw && tidied(raw), index + 1];
    if (/^#\$ ?option (begin|end)/.test(text)) isUnticked = text.includes('(unchecked)');
    listing.hasOptions ||= isUnticked;
    if (!text || isUnticked) continue;
    readHeader(listing, text, line);
    if (text.startsWith('#')) readComment(listing, text.replace(/^[# ]+/, ''), line);
    // A selection counts only in a line of commands, and not at the end of a remark or of another setting's value.
    const commands = commandsIn(text);
    const isOfCommands = SELECTION.test(commands[0]) || SETTING.test(commands[0]);
    for (const command of commands) readCommand(listing, command, line, isOfCommands);
  }
  if (!listing.isAsked) for (const profiles of [listing.profile, listing.rateprofile]) profiles.settleLoose();
  return listing;
}
