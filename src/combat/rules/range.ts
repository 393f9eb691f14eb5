import { type Cm, cm } from '../../geometry/units';
import { BAND_TABLE, MICRO_FACTOR, RANGE_BANDS, type RangeBand, SIZE_TABLE, type Size } from './tables';

interface BandLimit {
  readonly band: RangeBand;
  readonly limitCm: Cm;
}

/** A rulebook length at the battle's scale (R6, U3). */
export const scaled = (lengthCm: number, micro: boolean): Cm => cm(micro ? lengthCm * MICRO_FACTOR : lengthCm);

export const reachOf = (size: Size, micro: boolean): Cm => scaled(SIZE_TABLE[size].reachCm, micro);

/** Nearest first (R16, R17, U4). */
export const bandLimits = (shooter: Size, micro: boolean): BandLimit[] =>
  RANGE_BANDS.map((band) => ({
    band,
    limitCm: scaled(BAND_TABLE[band].limitCm * SIZE_TABLE[shooter].bandFactor, micro),
  }));

/** A distance exactly on a limit is inside it (U2). */
export const bandOf = (distanceCm: number, shooter: Size, micro: boolean): RangeBand | 'outOfRange' =>
  bandLimits(shooter, micro).find(({ limitCm }) => distanceCm <= limitCm)?.band ?? 'outOfRange';
