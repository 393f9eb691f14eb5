import { type ReactElement, useMemo } from 'react';
import { bandLimits, bandOf } from '../../combat/rules/range';
import { centreOf, pointBody } from '../../geometry/body';
import { type Camera, project } from '../../geometry/camera';
import { cm } from '../../geometry/units';
import { callReach } from '../../referee/measure/call';
import { callRange } from '../../referee/measure/range-table';
import { placeOf, type SceneObject } from '../../vision/track/objects/scene';
import { FloorLine, FloorRing, ThingOutline, ThingPin } from '../floor/picture/floor-marks';
import { Handle, Pin } from '../floor/picture/marks';
import { BAND_LOOKS, BandBadge, bandPaint } from '../kit/band';
import { Icon, type IconName } from '../kit/icon';
import { formatLength } from '../kit/lengths';
import { settings } from '../settings';
import { useStore } from '../store';
import type { Answer, MeasureTerms } from './answer';
import { HitMarks, MoveMarks } from './answer-marks';
import { dragPick, pick } from './measuring';
import { ROLES, type Role, type Shot } from './shot';
import { describeToy } from './toy-choices';
import { useRangeTable } from './use-range-table';
import { verdictOn } from './verdict';

export const ROLE_LOOKS: Readonly<Record<Role, { name: string; icon: IconName; paint: string }>> = {
  shooter: { name: 'Shooter', icon: 'crown', paint: 'var(--white)' },
  target: { name: 'Target', icon: 'scope', paint: 'var(--orange)' },
};

/** A part in reach is ringed this far out, in centimetres, so that the ring hides none of it. */
const PART_RING_CM = 1;
/** The room that a band's badge takes on the screen. */
const BADGE_PX = { width: 88, height: 32 };

interface BystanderProps {
  readonly camera: Camera;
  /** The shooter, or its ghost. */
  readonly from: SceneObject;
  readonly object: SceneObject;
  readonly terms: MeasureTerms;
  /** Whether to say if this toy could hit back. */
  readonly warns: boolean;
}

function Bystander({ camera, from, object, terms, warns }: BystanderProps): ReactElement | null {
  const table = useRangeTable();
  const [size] = terms.sizesOf(from);
  const { reading, call } = useMemo(() => verdictOn(from, object, { ...terms, size }), [from, object, terms, size]);
  const thing = object.sighting;
  if (object.kind === 'part') {
    const reach = callReach(reading, size, terms.micro);
    if (reach === 'no' || table) return null;
    return (
      <>
        <FloorRing
          camera={camera}
          body={thing.body}
          distanceCm={PART_RING_CM}
          paint="var(--purple)"
          dashed={reach === 'maybe'}
        />
        <ThingPin camera={camera} thing={thing} size={BADGE_PX}>
          <span className="tag part">
            <Icon name="wrench" />
            {reach === 'yes' ? 'In reach' : 'In reach?'}
          </span>
        </ThingPin>
      </>
    );
  }
  const threatens = warns && !table && bandOf(reading.lengthCm, terms.sizesOf(object)[0], terms.micro) !== 'outOfRange';
  const range =
    table &&
    callRange(table, reading)
      .names.map((name) => name ?? 'Too far')
      .join(' or ');
  return (
    <>
      <ThingOutline camera={camera} thing={thing} paint={table ? undefined : bandPaint(call.band)} faint />
      <ThingPin camera={camera} thing={thing} size={BADGE_PX}>
        <button
          type="button"
          aria-label={`Aim at this toy: ${range ?? `${BAND_LOOKS[call.band].name}${call.confident ? '' : ', maybe'}`}`}
          aria-description={`${describeToy(camera, thing)}${threatens ? ', could hit you there' : ''}`}
          onClick={() => pick({ target: object.id, bends: [], hit: null })}
        >
          {range ? <bdi className="tag">{range}</bdi> : <BandBadge band={call.band} doubtful={!call.confident} />}
          {threatens && (
            <span className="threat">
              <Icon name="burst" />
            </span>
          )}
        </button>
      </ThingPin>
    </>
  );
}

/** The bands of the toy combat, or the ranges of the players' own game. */
function RangeRings({
  camera,
  shooter,
  terms,
}: {
  camera: Camera;
  shooter: SceneObject;
  terms: MeasureTerms;
}): ReactElement[] {
  const [table, { inches }] = [useRangeTable(), useStore(settings)];
  const rings = table
    ? table.ranges.map(({ limitCm }) => ({ limitCm, paint: 'var(--white)' }))
    : bandLimits(terms.sizesOf(shooter)[0], terms.micro).map(({ band, limitCm }) => ({
        limitCm,
        paint: bandPaint(band),
      }));
  const body = table?.fromCentre ? pointBody(placeOf(shooter)) : shooter.sighting.body;
  return rings.map(({ limitCm, paint }) => (
    <FloorRing
      key={limitCm}
      camera={camera}
      body={body}
      distanceCm={limitCm}
      paint={paint}
      label={
        <span className="limit" style={{ color: paint }}>
          {formatLength(cm(limitCm), table?.inches ?? inches)}
        </span>
      }
    />
  ));
}

interface Props {
  readonly camera: Camera;
  readonly shot: Shot;
  readonly answer: Answer;
  readonly terms: MeasureTerms;
  readonly onFix: (role: Role) => void;
}

export function ShotMarks({ camera, shot, answer, terms, onFix }: Props): ReactElement | null {
  const { ringCm, inches } = useStore(settings);
  const { shooter, bystanders } = shot;
  if (answer.kind === 'hit') return <HitMarks camera={camera} answer={answer} />;
  if (!shooter || (shooter.visibility === 'gone' && answer.kind !== 'carry')) return null;
  const isMove = answer.kind === 'move' || answer.kind === 'carry';
  const ghost = isMove && answer.ghost && { ...shooter, sighting: answer.ghost };
  const line = answer.kind === 'shot' ? answer.verdicts[0].reading : answer.kind === 'fetch' && answer.reading;
  return (
    <>
      {isMove ? (
        <MoveMarks camera={camera} answer={answer} />
      ) : (
        <RangeRings camera={camera} shooter={shooter} terms={terms} />
      )}
      {ringCm && (
        <FloorRing
          camera={camera}
          body={shooter.sighting.body}
          distanceCm={ringCm}
          paint="var(--purple)"
          label={<span className="tag">{formatLength(cm(ringCm), inches)}</span>}
        />
      )}
      {line && (
        <FloorLine
          camera={camera}
          path={[line.from, line.to]}
          dashed={answer.kind === 'shot' && !answer.verdicts[0].call.confident}
        />
      )}
      {bystanders.map((object) => (
        <Bystander
          key={object.id}
          camera={camera}
          from={ghost || shooter}
          object={object}
          terms={terms}
          warns={Boolean(ghost)}
        />
      ))}
      {ROLES.map((role) => {
        const toy = shot[role]?.visibility !== 'gone' && shot[role]?.sighting;
        const { name, icon, paint } = ROLE_LOOKS[role];
        return (
          toy && (
            <span key={role}>
              {toy.kind === 'point' ? (
                <Pin at={project(camera, centreOf(toy.body))}>
                  <span className="floor-spot" data-mark="spot" />
                </Pin>
              ) : (
                <ThingOutline camera={camera} thing={toy} paint={paint} />
              )}
              <ThingPin camera={camera} thing={toy}>
                <Handle
                  label={name}
                  paint={toy.kind === 'point' ? 'var(--green)' : paint}
                  onDrag={(by) => dragPick(role, camera, by)}
                  onTap={() => onFix(role)}
                >
                  <Icon name={toy.kind === 'point' ? 'flag' : icon} />
                </Handle>
              </ThingPin>
            </span>
          )
        );
      })}
    </>
  );
}
