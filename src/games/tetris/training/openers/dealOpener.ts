import { InputError } from '../../../../core/errors';
import type { Random } from '../../../../core/Random';
import { quoteInput, truncate } from '../../../../text/text';
import type { PieceType } from '../../engine/geometry';
import { provenQueue, queueFor } from '../../openers/bags';
import { Blueprint } from '../../openers/Blueprint';
import { type Opener, waysOf } from '../../openers/Opener';
import { type Fork, lineFrom, routeFor, tucksFrom } from '../../openers/routes';
import type { Exercise } from '../Trainer';

const SPINS = ['single', 'double', 'triple'];
/** More than half of all bags that build PCO go on to clear. */
const MOST_TRIES = 50;
const CANDIDATES = 3;

export interface OpenerExercise extends Exercise {
  /** One for each variation that the queue can finish, on either side. The first is the one that is taught. */
  readonly routes: readonly Fork[];
}

export interface Side {
  readonly opener: Opener;
  readonly isMirrored: boolean;
}

export function kindOf({ opener, isMirrored }: Side): string {
  return isMirrored ? `${opener.name} mirrored` : opener.name;
}

/** Bags, and the first variation that they build. */
interface Deal {
  readonly queue: readonly PieceType[];
  readonly taught: Blueprint;
  readonly route: Fork;
}

/** `isFirst` asks for the opener at its longest, as the first exercise on its topic. */
export function dealOpener(side: Side, random: Random, isFirst: boolean = false): OpenerExercise {
  const { opener, isMirrored } = side;
  const blueprints = waysOf(opener).map((way) => new Blueprint(way));
  const near = blueprints.filter((_, index) => index >= opener.ways.length === isMirrored);
  const alike = pickEnding(opener, near, random, isFirst);
  const deal = plainDeal(opener, alike, random) ?? provenDeal(opener, [...alike, ...near]);
  // The kicks of the I and of half turns are not symmetrical, so a mirror may be impossible.
  if (!deal && isMirrored) return dealOpener({ opener, isMirrored: false }, random, isFirst);
  if (!deal) throw new InputError(`no bags were found that build ${quoteInput(opener.name)}`);
  const { queue, taught, route } = deal;
  const others = [...new Set([...near, ...blueprints])].filter((blueprint) => blueprint !== taught);
  return {
    kind: kindOf(side),
    title: truncate(opener.name, 18),
    task: `Build ${isMirrored ? 'its mirror' : 'it'}${payOff(opener, taught)}.`,
    board: [],
    queue,
    held: null,
    answer: lineFrom(route),
    routes: [route, ...others.flatMap((blueprint) => wholeRoute(opener, blueprint, queue) ?? [])],
  };
}

/** The variations that end like one of them. Otherwise an early or a short one would be taught every time. */
function pickEnding(
  opener: Opener,
  blueprints: readonly Blueprint[],
  random: Random,
  isLongestWanted: boolean,
): readonly Blueprint[] {
  const endingOf = (blueprint: Blueprint): string => payOff(opener, blueprint);
  if (new Set(blueprints.map(endingOf)).size === 1) return blueprints;
  const piecesIn = ({ parts, perfectClear }: Blueprint): number => parts.length + (perfectClear?.pieces ?? 0);
  const [longest] = blueprints.toSorted((a, b) => piecesIn(b) - piecesIn(a));
  const ending = endingOf(isLongestWanted ? longest : random.pick(blueprints));
  return blueprints.filter((blueprint) => endingOf(blueprint) === ending);
}

/** Some bags build an opener only by twists for which nobody would choose it, so this takes the plainest of a few. */
function plainDeal(opener: Opener, blueprints: readonly Blueprint[], random: Random): Deal | undefined {
  const deals: Deal[] = [];
  const wanted = endsInPerfectClear(opener, blueprints[0]) ? 1 : CANDIDATES;
  for (let [tries, failures] = [0, 0]; tries < MOST_TRIES && deals.length < wanted; tries++) {
    const queue = queueFor(random.pick(blueprints), random);
    if (!queue && ++failures > CANDIDATES) break;
    const taught = queue && blueprints.find((blueprint) => routeFor(blueprint, queue));
    const route = taught && wholeRoute(opener, taught, queue);
    if (route) deals.push({ queue, taught, route });
  }
  return deals.sort((a, b) => tucksFrom(a.route) - tucksFrom(b.route)).at(0);
}

/** Falls back on the bags with which a variation was checked when it was added. */
function provenDeal(opener: Opener, blueprints: readonly Blueprint[]): Deal | undefined {
  for (const taught of new Set(blueprints)) {
    const queue = provenQueue(taught);
    const route = queue && wholeRoute(opener, taught, queue);
    if (route) return { queue, taught, route };
  }
  return undefined;
}

function wholeRoute(opener: Opener, blueprint: Blueprint, queue: readonly PieceType[]): Fork | undefined {
  return routeFor(blueprint, queue, endsInPerfectClear(opener, blueprint));
}

function endsInPerfectClear(opener: Opener, { perfectClear }: Blueprint): boolean {
  return opener.endsInPerfectClear === true || perfectClear !== undefined;
}

function payOff(opener: Opener, blueprint: Blueprint): string {
  const sizes = blueprint.spins.map(({ lines = 1 }) => SPINS[lines - 1]);
  const goals = [
    ...(sizes.length > 0 ? [`make the T-spin ${sizes.join(', then ')}`] : []),
    ...(endsInPerfectClear(opener, blueprint) ? ['finish the perfect clear'] : []),
  ];
  return goals.map((goal, index) => `, ${index === goals.length - 1 ? 'and ' : ''}${goal}`).join('');
}
