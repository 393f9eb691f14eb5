import { type ReactElement, useMemo } from 'react';
import { bandLimits } from '../../combat/rules/range';
import type { Camera } from '../../geometry/camera';
import type { ImagePoint } from '../../geometry/units';
import { callReach } from '../../referee/measure/call';
import { middlePixel } from '../../vision/reconstruct/projection';
import type { Sighting } from '../../vision/reconstruct/sighting';
import { FloorLine, FloorRing, ThingOutline, ThingPin } from '../floor/picture/floor-marks';
import { Handle, Pin } from '../floor/picture/marks';
import { BAND_LOOKS, BandBadge, bandPaint } from '../kit/band';
import { Icon, type IconName } from '../kit/icon';
import { formatLength } from '../kit/lengths';
import { choose, dragPick, shot } from './measuring';
import { bystanders, type Pick, ROLES, type Role, type Shot } from './shot';
import { describeToy } from './toy-choices';
import { type Switches, shooterSize, type Verdict, verdictOn } from './verdict';

export const ROLE_LOOKS: Readonly<Record<Role, { name: string; icon: IconName; paint: string }>> = {
  shooter: { name: 'Shooter', icon: 'crown', paint: 'var(--white)' },
  target: { name: 'Target', icon: 'scope', paint: 'var(--orange)' },
};

/** A part in reach is ringed this far out, in centimetres, so that the ring hides none of it. */
const PART_RING_CM = 1;

interface BystanderProps {
  readonly camera: Camera;
  readonly shooter: Pick;
  readonly thing: Sighting;
  readonly switches: Switches;
}

function Bystander({ camera, shooter, thing, switches }: BystanderProps): ReactElement | null {
  const { reading, call } = useMemo(() => verdictOn(shooter, thing, switches), [shooter, thing, switches]);
  if (thing.kind === 'part') {
    const reach = callReach(reading, shooterSize(switches), switches.micro);
    if (reach === 'no') return null;
    return (
      <>
        <FloorRing
          camera={camera}
          body={thing.body}
          distanceCm={PART_RING_CM}
          paint="var(--purple)"
          dashed={reach === 'maybe'}
        />
        <Pin at={middlePixel(camera, thing.body)} side="below">
          <span className="tag part">
            <Icon name="wrench" />
            {reach === 'yes' ? 'In reach' : 'In reach?'}
          </span>
        </Pin>
      </>
    );
  }
  const aim = (): void => {
    shot.set({ target: null });
    choose(thing);
  };
  return (
    <>
      <ThingOutline camera={camera} thing={thing} paint={bandPaint(call.band)} faint />
      <ThingPin camera={camera} thing={thing}>
        <button
          type="button"
          aria-label={`Aim at this toy: ${BAND_LOOKS[call.band].name}${call.confident ? '' : ', maybe'}`}
          aria-description={describeToy(camera, thing)}
          onClick={aim}
        >
          <BandBadge band={call.band} doubtful={!call.confident} />
        </button>
      </ThingPin>
    </>
  );
}

interface Props {
  readonly camera: Camera;
  readonly picks: Shot;
  readonly verdict: Verdict | null;
  readonly switches: Switches & { readonly inches: boolean };
  readonly onFix: (role: Role) => void;
}

export function ShotMarks({ camera, picks, verdict, switches, onFix }: Props): ReactElement | null {
  const others = useMemo(() => bystanders(picks).filter((thing) => thing.kind !== 'terrain'), [picks]);
  const { shooter } = picks;
  if (!shooter) return null;
  const middlesOf = (things: readonly (Sighting | null)[]): ImagePoint[] =>
    things.flatMap((thing) => (thing && middlePixel(camera, thing.body)) ?? []);
  const everyToy = middlesOf([...others, shooter, picks.target]);
  return (
    <>
      {bandLimits(shooterSize(switches), switches.micro).map(({ band, limitCm }) => (
        <FloorRing
          key={band}
          camera={camera}
          body={shooter.body}
          distanceCm={limitCm}
          clearOf={everyToy}
          paint={bandPaint(band)}
          label={
            <span className="limit" style={{ color: bandPaint(band) }}>
              {formatLength(limitCm, switches.inches)}
            </span>
          }
        />
      ))}
      {verdict && (
        <FloorLine camera={camera} path={[verdict.reading.from, verdict.reading.to]} dashed={!verdict.call.confident} />
      )}
      {others.map((thing) => (
        <Bystander
          key={String(thing.outline?.box)}
          camera={camera}
          shooter={shooter}
          thing={thing}
          switches={switches}
        />
      ))}
      {ROLES.map((role) => {
        const pick = picks[role];
        const { name, icon, paint } = ROLE_LOOKS[role];
        return (
          pick && (
            <span key={role}>
              <ThingOutline camera={camera} thing={pick} paint={paint} />
              <ThingPin camera={camera} thing={pick} clearOf={middlesOf(others)}>
                <Handle
                  label={name}
                  paint={paint}
                  onDrag={(by) => dragPick(role, camera, by)}
                  onTap={() => onFix(role)}
                >
                  <Icon name={icon} />
                </Handle>
              </ThingPin>
            </span>
          )
        );
      })}
    </>
  );
}
