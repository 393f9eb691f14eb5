import type { TablePoint } from '../../geometry/units';
import type { TrackEvent, TrackReport } from '../../referee/track/report';
import { placeOf } from '../../referee/track/thing';
import { isRefusal } from '../../vision/calibrate/calibration';
import { columns, placeText, rounded } from '../print';

const cmOf = ({ x, y, z }: TablePoint): number[] => [x, y, z].map((value) => rounded(value, 2));

function eventJson(event: TrackEvent): object {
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

/** `ids` are all the units asked for: until there is a camera, they have no place. */
export function frameJson(
  report: TrackReport,
  ids: readonly string[],
  timeS: number,
  ms: number,
  segmenter: string,
): string {
  const units = ids.map((id) => {
    const unit = report.units.find((each) => each.id === id);
    if (!unit) return { id, cm: null, state: 'hidden' };
    const { place, state, facingDeg, toppled, carriedTo } = unit;
    const extras = { lastSeen: state === 'last-seen' || undefined, carriedCm: carriedTo ? cmOf(carriedTo) : undefined };
    return { id, cm: cmOf(place), state: state === 'seen' ? state : 'hidden', facingDeg, toppled, ...extras };
  });
  return JSON.stringify({
    t: rounded(timeS, 4),
    calibrated: !isRefusal(report.calibration),
    ms: rounded(ms, 1),
    segmenter,
    status: report.status,
    units,
    parts: report.parts.map(({ id, place, from }) => ({ id, cm: cmOf(place), from })),
    questions: report.questions.map(({ id, sighting, units }) => ({ id, cm: cmOf(placeOf({ sighting })), units })),
    events: report.events.map(eventJson),
  });
}

function sentenceOf(event: TrackEvent, { parts, questions }: TrackReport): string {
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
      return `part ${event.part} came off ${parts.find(({ id }) => id === event.part)?.from}`;
    case 'part-moved':
      return `part ${event.part} was knocked further`;
    case 'part-picked-up':
      return `part ${event.part} was picked up`;
    case 'newcomer':
      return `something new is at ${placeText(event.place)}`;
    case 'question':
      return `cannot tell whether a toy is ${questions.find(({ id }) => id === event.question)?.units.join(' or ') ?? 'new'}`;
  }
}

export const eventLines = (report: TrackReport, timeS: number): string[] =>
  report.events.map((event) => `${timeS.toFixed(1).padStart(6)} s  ${sentenceOf(event, report)}`);

export const lastPlaces = ({ units, parts }: TrackReport): string[] => [
  ...columns(
    ['unit', 'x, y, z (cm)', 'state'],
    units.map(({ id, place, state }) => [id, placeText(place), state.replace('-', ' ')]),
  ),
  ...columns(
    ['part', 'x, y, z (cm)', 'from'],
    parts.map(({ id, place, from }) => [id, placeText(place), from]),
  ),
];
