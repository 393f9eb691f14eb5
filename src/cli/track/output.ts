import type { TablePoint } from '../../geometry/units';
import { isRefusal } from '../../vision/calibrate/calibration';
import type { SceneEvent } from '../../vision/scene/events';
import { objectWithId, placeOf, type Scene, type SceneObject, type Visibility } from '../../vision/track/objects/scene';
import { columns, placeText, rounded } from '../print';
import type { FrameReport } from './video-tracker';

const cmOf = ({ x, y, z }: TablePoint): number[] => [x, y, z].map((value) => rounded(value, 2));

function eventJson(event: SceneEvent): object {
  if (event.type === 'newcomer') return { type: event.type, cm: cmOf(event.place) };
  if (event.type !== 'unit-moved') return event;
  return {
    type: event.type,
    unit: event.unit,
    fromCm: cmOf(event.from),
    cm: cmOf(event.to),
    distanceCm: rounded(event.distanceCm, 2),
  };
}

const unitsIn = ({ objects }: Scene): SceneObject[] => objects.filter(({ label }) => label);
const partsIn = ({ objects }: Scene): SceneObject[] =>
  objects.filter(({ owner, visibility }) => owner && visibility !== 'gone');
const STATES: Record<Visibility, string> = {
  seen: 'seen',
  hidden: 'hidden',
  gone: 'hidden',
  'out-of-view': 'last seen',
};

/** `ids` are all the units asked for: until there is a camera, they have no place. */
export function frameJson(
  report: FrameReport,
  ids: readonly string[],
  timeS: number,
  ms: number,
  segmenter: string,
): string {
  const units = ids.map((id) => {
    const unit = objectWithId(report.scene, id);
    if (!unit) return { id, cm: null, state: 'hidden' };
    const { visibility, facingDeg, toppled, carriedTo } = unit;
    const extras = {
      lastSeen: visibility === 'out-of-view' || undefined,
      carriedCm: carriedTo ? cmOf(carriedTo) : undefined,
    };
    return {
      id,
      cm: cmOf(placeOf(unit)),
      state: visibility === 'seen' ? visibility : 'hidden',
      facingDeg,
      toppled,
      ...extras,
    };
  });
  return JSON.stringify({
    t: rounded(timeS, 4),
    calibrated: !isRefusal(report.calibration),
    ms: rounded(ms, 1),
    segmenter,
    status: report.status,
    units,
    parts: partsIn(report.scene).map((part) => ({ id: part.id, cm: cmOf(placeOf(part)), from: part.owner })),
    questions: report.scene.objects
      .filter(({ mayBe }) => mayBe.length > 0)
      .map((asked) => ({ id: asked.id, cm: cmOf(placeOf(asked)), units: asked.mayBe })),
    events: report.events.map(eventJson),
  });
}

function sentenceOf(event: SceneEvent, { scene }: FrameReport): string {
  switch (event.type) {
    case 'unit-moved':
      return `${event.unit} moved ${event.distanceCm.toFixed(0)} cm`;
    case 'unit-turned':
      return `${event.unit} turned to face ${event.facingDeg}°`;
    case 'unit-toppled':
      return `${event.unit} was knocked over`;
    case 'unit-stood-up':
      return `${event.unit} was stood up`;
    case 'part-landed':
      return `part ${event.part} came off ${objectWithId(scene, event.part)?.owner}`;
    case 'part-moved':
      return `part ${event.part} was knocked further`;
    case 'part-picked-up':
      return `part ${event.part} was picked up`;
    case 'newcomer':
      return `something new is at ${placeText(event.place)}`;
    case 'question':
      return `cannot tell whether a toy is ${objectWithId(scene, event.question)?.mayBe.join(' or ') ?? 'new'}`;
  }
}

export const eventLines = (report: FrameReport, timeS: number): string[] =>
  report.events.map((event) => `${timeS.toFixed(1).padStart(6)} s  ${sentenceOf(event, report)}`);

export const lastPlaces = ({ scene }: FrameReport): string[] => [
  ...columns(
    ['unit', 'x, y, z (cm)', 'state'],
    unitsIn(scene).map((unit) => [unit.id, placeText(placeOf(unit)), STATES[unit.visibility]]),
  ),
  ...columns(
    ['part', 'x, y, z (cm)', 'from'],
    partsIn(scene).map((part) => [part.id, placeText(placeOf(part)), part.owner ?? '']),
  ),
];
