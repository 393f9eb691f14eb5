import '../../map/battle.css';
import '../../map/field.css';
import './replay.css';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import type { BattleLog } from '../../../combat/battle/log';
import type { Scrap } from '../../../combat/campaign/entry';
import { clamp } from '../../../geometry/statistics';
import { framesOf, type ReplayFrame } from '../../../referee/battle/replay';
import { usePicture } from '../../keeping/use-picture';
import { RoundButton } from '../../kit/button';
import { Notice } from '../../kit/notice';
import { Says } from '../../map/says';
import { WithCast } from '../../war/roster-units';
import { ReplayMap } from './replay-map';

/** A frame stays for a moment, and then for as long as a child takes to read its line. */
const FRAME_MS = 700;
const MS_PER_LETTER = 28;

interface Props {
  readonly log: BattleLog;
  /** How many of the log's entries are played as it opens. */
  readonly step?: number;
  readonly scraps: readonly Scrap[];
}

function Player({
  frames,
  start,
  scraps,
}: { readonly frames: readonly ReplayFrame[]; readonly start: number } & Pick<Props, 'scraps'>): ReactElement {
  const [wanted, setWanted] = useState(start);
  const [isPlaying, setPlaying] = useState(false);
  const last = frames.length - 1;
  const index = Math.min(wanted, last);
  const { line, battle } = frames[index];
  const photo = usePicture(scraps.findLast(({ step }) => step === frames[index].step)?.photo);
  const runs = isPlaying && index < last;
  useEffect(() => {
    if (!runs) return;
    const timer = setTimeout(() => setWanted(index + 1), FRAME_MS + MS_PER_LETTER * line.length);
    return () => clearTimeout(timer);
  }, [runs, index, line]);
  const show = (next: number): void => {
    setPlaying(false);
    setWanted(clamp(next, 0, last));
  };
  const playOrPause = (): void => {
    if (index === last) setWanted(0);
    setPlaying(!runs);
  };
  const round = battle.round > 0 ? `Round ${battle.round}` : 'The start';
  return (
    <section className="replay" aria-label="Replay">
      <ReplayMap frames={frames} frame={frames[index]} />
      <p role="status">
        {photo && <img className="action-photo" src={photo} alt="How it looked" />}
        <strong>{round}.</strong> <Says text={line} />
      </p>
      <div className="replay-controls">
        <RoundButton
          icon="back"
          label="Step back"
          word="Back"
          aria-disabled={index === 0}
          onClick={() => show(index - 1)}
        />
        <RoundButton tone="good" icon={runs ? 'pause' : 'play'} label={runs ? 'Pause' : 'Play'} onClick={playOrPause} />
        <RoundButton
          icon="next"
          label="Step on"
          word="Next"
          aria-disabled={index === last}
          onClick={() => show(index + 1)}
        />
        <input
          type="range"
          aria-label="Moment"
          aria-valuetext={`${index} of ${last}`}
          max={last}
          value={index}
          onChange={({ target }) => show(target.valueAsNumber)}
        />
      </div>
    </section>
  );
}

/** A battle played again on the map. It changes nothing, and leaves the Battle screen's own battle alone. */
export default function Replay({ log, step = 0, scraps }: Props): ReactElement {
  const frames = useMemo(() => framesOf(log), [log]);
  const start = frames.findLastIndex((frame) => frame.step <= step);
  return (
    <div className="battle-ui">
      {frames.length > 0 ? (
        <WithCast units={log.setup.units}>
          <Player key={`${log.setup.id}/${step}`} frames={frames} scraps={scraps} start={Math.max(0, start)} />
        </WithCast>
      ) : (
        <Notice tone="problem">This battle cannot be played again.</Notice>
      )}
    </div>
  );
}
