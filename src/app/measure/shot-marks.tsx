import { type ReactElement, useMemo } from 'react';
import { bandLimits } from '../../combat/rules/range';
import type { Camera } from '../../geometry/camera';
import type { ImagePoint } from '../../geometry/units';
import { callReach } from '../../referee/measure/call';
import { middlePixel } from '../../vision/reconstruct/projection';
import type { SceneObject } from '../../vision/track/objects/scene';
import { FloorLine, FloorRing, ThingOutline, ThingPin } from '../floor/picture/floor-marks';
import { Handle, Pin } from '../floor/picture/marks';
import { BAND_LOOKS, BandBadge, bandPaint } from '../kit/band';
import { Icon, type IconName } from '../kit/icon';
import { formatLength } from '../kit/lengths';
import { dragPick, pick } from './measuring';
import { ROLES, type Role, type Shot } from './shot';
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
  readonly shooter: SceneObject;
  readonly object: SceneObject;
  readonly switches: Switches;
}

function Bystander({ camera, shooter, object, switches }: BystanderProps): ReactElement | null {
  const { reading, call } = useMemo(() => verdictOn(shooter, object, switches), [shooter, object, switches]);
  const thing = object.sighting;
  if (object.kind === 'part') {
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
  return (
    <>
      <ThingOutline camera={camera} thing={thing} paint={bandPaint(call.band)} faint />
      <ThingPin camera={camera} thing={thing}>
        <button
          type="button"
          aria-label={`Aim at this toy: ${BAND_LOOKS[call.band].name}${call.confident ? '' : ', maybe'}`}
          aria-description={describeToy(camera, thing)}
          onClick={() => pick({ target: object.id })}
        >
          <BandBadge band={call.band} doubtful={!call.confident} />
        </button>
      </ThingPin>
    </>
  );
}

interface Props {
  readonly camera: Camera;
  readonly shot: Shot;
  readonly verdict: Verdict | null;
  readonly switches: Switches & { readonly inches: boolean };
  readonly onFix: (role: Role) => void;
}

export function ShotMarks({ camera, shot, verdict, switches, onFix }: Props): ReactElement | null {
  const { shooter, bystanders: others } = shot;
  if (!shooter || shooter.visibility === 'gone') return null;
  const middlesOf = (things: readonly (SceneObject | undefined)[]): ImagePoint[] =>
    things.flatMap((thing) => (thing && middlePixel(camera, thing.sighting.body)) ?? []);
  const everyToy = middlesOf([...others, shooter, shot.target]);
  return (
    <>
      {bandLimits(shooterSize(switches), switches.micro).map(({ band, limitCm }) => (
        <FloorRing
          key={band}
          camera={camera}
          body={shooter.sighting.body}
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
      {others.map((object) => (
        <Bystander key={object.id} camera={camera} shooter={shooter} object={object} switches={switches} />
      ))}
      {ROLES.map((role) => {
        const toy = shot[role]?.visibility !== 'gone' && shot[role]?.sighting;
        const { name, icon, paint } = ROLE_LOOKS[role];
        return (
          toy && (
            <span key={role}>
              <ThingOutline camera={camera} thing={toy} paint={paint} />
              <ThingPin camera={camera} thing={toy} clearOf={middlesOf(others)}>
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
