import './roster.css';
import type { ReactElement, ReactNode } from 'react';
import type { RosterUnit } from '../../combat/campaign/roster';
import { Stage } from '../kit/notice';
import { SleepingToy } from '../kit/scenes';
import { idIn, useAddress } from '../shell/address';
import { SHELF } from '../war/roster-links';
import { useUnit } from '../war/units';
import { CameraPage } from './camera/camera-page';
import { DeletedPage } from './shelf/deleted-page';
import { ShelfPage } from './shelf/shelf-page';
import { UnitPage } from './unit/unit-page';

function WithUnit({ id, children }: { id: string; children: (unit: RosterUnit) => ReactElement }): ReactNode {
  const unit = useUnit(id);
  if (unit !== null) return unit && children(unit);
  return (
    <Stage picture={<SleepingToy />} title="That toy is not here" text="It may be on another phone's shelf.">
      <a className="button primary" href={SHELF}>
        Back to the shelf
      </a>
    </Stage>
  );
}

function Page(): ReactElement {
  const [, page, part] = useAddress();
  if (part && (page === 'unit' || page === 'camera')) {
    return (
      <WithUnit key={part} id={idIn(part)}>
        {(unit) => (page === 'unit' ? <UnitPage saved={unit} /> : <CameraPage sitter={unit} />)}
      </WithUnit>
    );
  }
  if (page === 'camera') return <CameraPage />;
  return page === 'deleted' ? <DeletedPage /> : <ShelfPage />;
}

export default function RosterScreen(): ReactElement {
  return (
    <div className="roster">
      <Page />
    </div>
  );
}
