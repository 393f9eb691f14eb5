import { useState } from 'react';
import type { RosterUnit } from '../../../combat/campaign/roster';
import { type Edit, faultAdded } from '../../../combat/campaign/roster-edits';
import { changeUnit } from '../../war/units';

export interface Editing {
  readonly unit: RosterUnit;
  /** Saves an edit. The answer is why the rules refuse it, or null. */
  readonly change: (edit: Edit) => string | null;
}

/** A unit whose edits show at once, before storage has read them back. */
export function useEditing(saved: RosterUnit): Editing {
  const [ahead, setAhead] = useState({ of: saved, unit: saved });
  const unit = ahead.of === saved ? ahead.unit : saved;
  const change = (edit: Edit): string | null => {
    const fault = faultAdded(unit, edit);
    if (fault) return fault;
    setAhead({ of: saved, unit: edit(unit) });
    changeUnit(unit.id, edit);
    return null;
  };
  return { unit, change };
}
