// The address follows what is chosen, so that a reload or a copied address comes back to it.
import { MathUtils } from 'three';
import { DEFAULT_KIND } from '../challenges/catalogue';
import { CAREER_MODE } from '../challenges/modes';
import { courseKey } from '../challenges/run';
import { craftNamed } from '../crafts/catalogue';
import type { Place } from '../sim/start';
import { craftAndStart, LINK_PARAMETERS, LINK_SETTINGS, type Link, parametersIn, queryOf } from '../storage/link';
import type { Settings } from '../storage/settings';
import type { SettingsStore } from '../storage/settings-store';
import { City } from '../world/city';
import { type Destination, LINK_DEFAULT, landUnlessRiver } from '../world/lands';
import { type Choice, hasStarts, kindIn } from './choice';
import type { AddressValue, Platform } from './platform';
import type { Session } from './session';

/** `usual` stands in for a city or a land that the link leaves out. */
export function choiceIn(link: Link, saved: Settings, usual: Destination = LINK_DEFAULT): Choice {
  const { city = usual.city, land = usual.land, course = 1, stage = 1, at, heading, pitch } = link;
  const { mode = link.stage ? CAREER_MODE : DEFAULT_KIND.mode } = link;
  const { craft, start } = craftAndStart(link, saved);
  const place = { at, heading, pitch };
  return { city: new City(city, land), mode, course, stage, craft: craftNamed(craft), start, place };
}

function placeParameters({ at, heading, pitch }: Place): Record<string, unknown> {
  const degrees = (radians?: number): number | undefined =>
    radians === undefined ? undefined : Number(MathUtils.radToDeg(radians).toFixed(6));
  return { at: at && [at.x, at.y, at.z], heading: degrees(heading), pitch: degrees(pitch) };
}

function choiceParameters(choice: Choice): Record<string, unknown> {
  const kind = kindIn(choice);
  if (kind.stage) return { mode: kind.mode, stage: kind.stage.number };
  return {
    city: choice.city.name,
    land: landUnlessRiver(choice.city.land),
    craft: choice.craft.name,
    mode: kind === DEFAULT_KIND ? undefined : kind.mode,
    course: kind.courseName && choice.course,
    start: hasStarts(choice) ? choice.start : undefined,
    ...placeParameters(choice.place),
  };
}

/** What the address follows. */
interface Subjects extends Pick<Session, 'choice' | 'friend'> {
  readonly showsLinkedPhoto: boolean;
  /** A link's settings are given up one by one, and none comes back. */
  readonly linkedSettings: number;
}

export class Address {
  /** What the address was last made to say. Until one of them changes, it stays as the player opened it. */
  private described: Subjects;

  constructor(
    private readonly platform: Pick<Platform, 'readAddress' | 'writeAddress'>,
    private readonly session: Session,
    private readonly store: SettingsStore,
    private readonly showsLinkedPhoto: () => boolean,
  ) {
    this.described = this.subjects;
  }

  follow(): void {
    const { subjects: now, described: before } = this;
    const isSameFlight = now.choice === before.choice && now.friend === before.friend;
    if (
      !isSameFlight ||
      now.showsLinkedPhoto !== before.showsLinkedPhoto ||
      now.linkedSettings !== before.linkedSettings
    )
      this.write();
  }

  write(): void {
    this.described = this.subjects;
    this.platform.writeAddress(this.value);
  }

  private get subjects(): Subjects {
    const { choice, friend } = this.session;
    let linkedSettings = 0;
    for (const name of LINK_SETTINGS) if (this.store.isLinked(name)) linkedSettings++;
    return { choice, friend, showsLinkedPhoto: this.showsLinkedPhoto(), linkedSettings };
  }

  /** A link's setting stays until the player changes that setting. Parameters that are not the game's stay too. */
  private get value(): AddressValue {
    const { choice, friend, rival } = this.session;
    const oldRecord = choice.unranked === friend?.run ? undefined : choice.unranked;
    const held: readonly string[] = LINK_SETTINGS.filter((name) => this.store.isLinked(name));
    const given = parametersIn(this.platform.readAddress().query);
    const kept = [...given].filter(([name]) => held.includes(name) || !LINK_PARAMETERS.includes(name));
    const challenge = friend && friend.run !== rival ? 'later' : undefined;
    const source = friend?.source ?? { fragment: '' };
    // With nothing asked for, a reload comes back to the plain title.
    const named = choice.isAsked || friend ? choiceParameters(choice) : {};
    const query = queryOf({ ...named, ...Object.fromEntries(kept), challenge });
    return {
      query: query === '?' ? '' : query,
      fragment: 'fragment' in source ? source.fragment : '',
      state: {
        file: 'file' in source ? source.file : undefined,
        oldRecord: oldRecord && courseKey(oldRecord),
      },
    };
  }
}
