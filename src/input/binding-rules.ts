// The one rule for conflicts: a source goes to the action that the player last gave it to, and the others lose it.

import {
  type Action,
  actionsBoundTo,
  type Bindings,
  COMMANDS,
  isCommand,
  onlyActions,
  sourcesIn,
  withoutSources,
} from '../core/actions';
import { SCHEMES } from '../crafts/catalogue';
import type { Scheme } from '../crafts/scheme';
import type { DeviceSettings } from '../storage/settings';

/** How many sources an action can have. */
export const SLOTS = 2;

/** These came after saves that do not say which sources the player took, so their defaults give way to any such. */
const LATECOMERS: readonly Action[] = ['glance', 'zoom', 'smoke'];

/** The schemes that a learned action holds in: those that have it, or all for a command. */
function schemesOf(action: Action): readonly Scheme[] {
  return isCommand(action) ? SCHEMES : SCHEMES.filter(({ actions }) => action in actions);
}

const ownIn = (saved: DeviceSettings, { name }: Scheme): Bindings => saved.bindings?.[name] ?? {};

/** A source goes back to its default action once the player's own has let go of it. */
function takenIn(saved: DeviceSettings, scheme: Scheme): string[] {
  const inUse = sourcesIn(ownIn(saved, scheme));
  return (saved.taken?.[scheme.name] ?? []).filter((source) => inUse.includes(source));
}

/** Older saves hold commands for one craft only. They hold for the others too, wherever their keys are free there. */
function commandsFrom(other: Bindings, chosen: Bindings): Bindings {
  const free = withoutSources(other, sourcesIn(chosen));
  return Object.fromEntries(
    COMMANDS.filter((command) => free[command]?.length).map((command) => [
      command,
      [...(chosen[command] ?? []), ...(free[command] ?? [])].slice(0, SLOTS),
    ]),
  );
}

/** The bindings in force: the device's own, under what the wizard learned, under what the player bound. */
export function resolve(builtIn: Bindings, saved: DeviceSettings, scheme: Scheme): Bindings {
  const learned = onlyActions(saved.learned ?? {}, (action) => schemesOf(action).includes(scheme));
  const defaults = { ...withoutSources(builtIn, sourcesIn(learned)), ...learned };
  const controls = onlyActions(defaults, (action) => !isCommand(action));
  const late = onlyActions(controls, (action) => LATECOMERS.includes(action));
  const own = {
    ...withoutSources(controls, takenIn(saved, scheme)),
    ...withoutSources(late, sourcesIn(ownIn(saved, scheme))),
    ...ownIn(saved, scheme),
  };
  const others = SCHEMES.filter((other) => other !== scheme);
  const chosen = { ...own };
  for (const other of others) Object.assign(chosen, commandsFrom(ownIn(saved, other), chosen));
  // A command interrupts the flight, so its default never shares a source, however old the player's binding is.
  const commands = withoutSources(defaults, [
    ...sourcesIn(chosen),
    ...others.flatMap((other) => takenIn(saved, other)),
  ]);
  const all = { ...onlyActions(commands, isCommand), ...chosen };
  // Older saves may have cleared it.
  return all.pause?.length ? all : { ...all, pause: learned.pause ?? builtIn.pause ?? [] };
}

/** Removes sources from what the player bound in `schemes`, and from the commands in every scheme. */
function released(saved: DeviceSettings, schemes: readonly Scheme[], sources: readonly string[]): DeviceSettings {
  const entries = SCHEMES.map((scheme) => {
    const own = ownIn(saved, scheme);
    const affected = onlyActions(own, (action) => schemes.includes(scheme) || isCommand(action));
    return [scheme.name, { ...own, ...withoutSources(affected, sources) }];
  });
  return { ...saved, bindings: { ...saved.bindings, ...Object.fromEntries(entries) } };
}

/** Saves `changes` in `schemes`. Every other action there loses the sources in `taking`. */
export function withBindings(
  saved: DeviceSettings,
  schemes: readonly Scheme[],
  changes: Bindings,
  taking: readonly string[],
): DeviceSettings {
  const freed = released(saved, schemes, taking);
  const bindings = schemes.map((scheme) => [scheme.name, { ...ownIn(freed, scheme), ...changes }]);
  const taken = schemes.map((scheme) => [scheme.name, [...new Set([...takenIn(saved, scheme), ...taking])]]);
  return {
    ...saved,
    bindings: { ...freed.bindings, ...Object.fromEntries(bindings) },
    taken: { ...saved.taken, ...Object.fromEntries(taken) },
  };
}

/** Forgets the player's own binding of each action that is back on its usual sources, so that they return to it. */
export function withoutRepeats(saved: DeviceSettings, usualIn: (scheme: Scheme) => Bindings): DeviceSettings {
  const entries = SCHEMES.map((scheme) => {
    const [own, usual] = [ownIn(saved, scheme), usualIn(scheme)];
    const isShared = (source: string): boolean => actionsBoundTo(own, source).length > 1;
    const isOwn = (action: Action): boolean =>
      own[action]?.join() !== usual[action]?.join() || (own[action] ?? []).some(isShared);
    return [scheme.name, onlyActions(own, isOwn)];
  });
  return { ...saved, bindings: { ...saved.bindings, ...Object.fromEntries(entries) } };
}

/** Saves what the wizard learned for `action`, in place of any binding of the player's. Other actions lose its sources. */
export function withLearned(saved: DeviceSettings, action: Action, sources: readonly string[]): DeviceSettings {
  const schemes = schemesOf(action);
  const freed = released(saved, schemes, sources);
  const unbound = SCHEMES.map((scheme) => [
    scheme.name,
    onlyActions(ownIn(freed, scheme), (other) => other !== action),
  ]);
  const rivals = onlyActions(saved.learned ?? {}, (other) => schemesOf(other).some((each) => schemes.includes(each)));
  return {
    ...saved,
    learned: { ...saved.learned, ...withoutSources(rivals, sources), [action]: sources },
    bindings: { ...freed.bindings, ...Object.fromEntries(unbound) },
  };
}
