import { capital } from '../combat/battle/queries/words';
import { checkDamage } from '../combat/rules/damage';
import { isMachine, unitProfile } from '../combat/rules/profile';
import { bandLimits, reachOf, scaled } from '../combat/rules/range';
import { knockbackOf, partFlightOf } from '../combat/rules/strike';
import {
  ARMOR_CLASS,
  BAND_TABLE,
  CRAWL_CM,
  JET,
  MOVE_TABLE,
  RAM_TIER,
  RANGE_BANDS,
  type RangeBand,
  SIZE_TABLE,
  SIZES,
  type Size,
  STEP_FOR,
  STEP_TABLE,
  type Step,
  TIER_SLOWING_ALL,
  TIER_SLOWING_FIGURES,
  TIER_TABLE,
  TIERS,
  type Tier,
} from '../combat/rules/tables';

export interface ReferenceOptions {
  readonly micro: boolean;
  /** Kinetic Figure Fights (R39). */
  readonly figuresOnly: boolean;
}

/** Words, or a step drawn as the die faces that succeed. */
export type Cell = string | { readonly faces: Step };

export interface ReferenceTable {
  readonly title: string;
  /** Each heading with its share of the width. */
  readonly columns: readonly (readonly [string, number])[];
  readonly rows: readonly (readonly Cell[])[];
  readonly notes: readonly string[];
}

const stepName = (step: Step): string => STEP_TABLE[step].name;

function coinWords(step: Step): string {
  const { toss } = STEP_TABLE[step];
  if (!toss) return 'no toss';
  if (toss.coins === 1) return 'one coin: heads';
  return toss.heads === toss.coins ? 'two coins: both heads' : 'two coins: any heads';
}

function shooting({ micro, figuresOnly }: ReferenceOptions): ReferenceTable {
  const shooters: [string, Size][] = figuresOnly
    ? [['Up to', 'figure']]
    : [
        ['Figure, steed', 'figure'],
        ['Vehicle, titan', 'vehicle'],
      ];
  const row = (band: RangeBand, index: number): Cell[] => {
    const { step } = BAND_TABLE[band];
    const limits = shooters.map(([, size]) => `${bandLimits(size, micro)[index].limitCm} cm`);
    return [capital(band), ...limits, stepName(step), { faces: step }, coinWords(step)];
  };
  return {
    title: 'Can I hit it?',
    columns: [
      ['Band', 2],
      ...shooters.map(([name]) => [name, 2.4] as const),
      ['Chance', 2],
      ['Die', 3],
      ['Or coins', 3.4],
    ],
    rows: RANGE_BANDS.map(row),
    notes: [
      `Measure between the nearest edges. Within reach, hand to hand is ${stepName(STEP_FOR.melee)}. A scope is one row better, up to Likely.`,
      ...(figuresOnly ? [] : ['A titan is one row easier to hit, and a pilot in an open cockpit one row harder.']),
      `Dodge: ${stepName(STEP_FOR.dodge)}. Dodge a blast: ${stepName(STEP_FOR.blastDodge)}. Recover a part: ${stepName(STEP_FOR.recover)}. Boost: ${stepName(STEP_FOR.boost)}.`,
    ],
  };
}

function extrasOf(tier: Tier): string {
  const { attacksPerAction, partsPerHit, frontOnly } = TIER_TABLE[tier];
  return [
    attacksPerAction > 1 && `${attacksPerAction} rolls`,
    partsPerHit > 1 && `${partsPerHit} parts`,
    frontOnly && 'front only',
  ]
    .filter(Boolean)
    .join(', ');
}

function weapons({ micro, figuresOnly }: ReferenceOptions): ReferenceTable {
  const armorHurtBy = (tier: Tier): string =>
    Object.entries(ARMOR_CLASS).find(([, armorClass]) => armorClass === tier)?.[0] ?? 'anything';
  const { heaviestTier } = SIZE_TABLE.figure;
  return {
    title: 'What does it do?',
    columns: [
      ['Tier', 2.6],
      ['Such as', 3.7],
      ['Hurts up to', 2],
      ['Slide, blast', 2],
      ['Part flies', 1.7],
      ['Also', 3.6],
    ],
    rows: TIERS.filter((tier) => !figuresOnly || tier <= heaviestTier).map((tier) => [
      `${tier} ${TIER_TABLE[tier].name}`,
      TIER_TABLE[tier].examples,
      armorHurtBy(tier),
      `${knockbackOf(tier, micro)} cm`,
      `${partFlightOf(tier, micro)} cm`,
      extrasOf(tier),
    ]),
    notes: [
      'Stronger armor makes the shot bounce. A side with a jetpack, exhaust or open cockpit is one class weaker.',
      `A thrown weapon takes two parts and must be fetched. Figures${figuresOnly ? '' : ' and steeds'} carry up to tier ${heaviestTier}.`,
    ],
  };
}

function units({ micro, figuresOnly }: ReferenceOptions): ReferenceTable {
  const length = (lengthCm: number): string => `${scaled(lengthCm, micro)} cm`;
  const row = (size: Size): Cell[] => {
    const { partLimit } = SIZE_TABLE[size];
    const { moveCm, slowMoveCm, boostCm, slowBoostCm } = MOVE_TABLE[isMachine(size) ? 'machine' : 'figure'];
    const { hitsToDestroy } = checkDamage({ unit: unitProfile(size), parts: partLimit, hits: 0, partsPerHit: 1 });
    const ram = isMachine(size) ? `tier ${RAM_TIER[size]}` : '';
    return [
      capital(size),
      `${partLimit}`,
      `${hitsToDestroy}`,
      `${reachOf(size, micro)} cm`,
      ...[moveCm, slowMoveCm, boostCm, slowBoostCm].map(length),
      ...(figuresOnly ? [] : [ram]),
    ];
  };
  const headings = [
    'Size',
    'Parts',
    'Hits to fall',
    'Reach',
    'Move',
    'Slow move',
    'Boost',
    'Slow boost',
    ...(figuresOnly ? [] : ['Ram']),
  ];
  return {
    title: 'How tough, how fast?',
    columns: headings.map((heading) => [heading, 6 + heading.length]),
    rows: (figuresOnly ? SIZES.slice(0, 1) : SIZES).map(row),
    notes: [
      `Hits take parts first, then the legs or engine, then the toy falls. A figure without legs crawls ${length(CRAWL_CM)}.`,
      ...(figuresOnly
        ? [`A figure is slow with a weapon of tier ${TIER_SLOWING_FIGURES} or more.`]
        : [
            `Slow: a figure with tier ${TIER_SLOWING_FIGURES} or more, heavy or super armor without thrusters, and anyone with tier ${TIER_SLOWING_ALL}.`,
            `Jets fly ${length(JET.moveCm)} forward (boost ${length(JET.boostCm)}) and up to ${length(JET.sidestepCm)} sideways. Turning a jet takes an action.`,
          ]),
    ],
  };
}

/** The reference's contents (R1), worked out from the numbers that the checks use. */
export const referenceTables = (options: ReferenceOptions): ReferenceTable[] => [
  shooting(options),
  weapons(options),
  units(options),
];
