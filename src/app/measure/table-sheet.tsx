import { type ReactElement, type SyntheticEvent, useState } from 'react';
import { cm, toInches } from '../../geometry/units';
import { MOST_RANGES, type RangeTable } from '../../referee/measure/range-table';
import { parseLength } from '../../referee/measure/typed-length';
import { LONGEST_CM } from '../floor/prompts/length-ask';
import { BottomSheet } from '../kit/bottom-sheet';
import { Button } from '../kit/button';
import { flash } from '../kit/flash';
import { formatLength, unitName } from '../kit/lengths';
import { Notice } from '../kit/notice';
import { LONGEST_NAME } from '../kit/text-limits';
import { settings } from '../settings';

interface Row {
  readonly name: string;
  readonly limit: string;
}

const BLANK: Row = { name: '', limit: '' };

/** The ranges as typed, nearest first, or a sentence that says what is wrong. */
function rangesOf(rows: readonly Row[], inches: boolean): RangeTable['ranges'] | string {
  const ranges: RangeTable['ranges'] = [];
  for (const { name, limit } of rows.filter((row) => row.name.trim() || row.limit.trim())) {
    const typed = parseLength(limit, inches ? 'inch' : 'cm');
    if (typed.kind === 'refused') return `${name.trim() || 'A range'}: ${typed.advice}`;
    if (!(typed.lengthCm > 0 && typed.lengthCm <= LONGEST_CM))
      return `${limit.trim()} is no range: give one above 0, and up to ${formatLength(cm(LONGEST_CM), inches)}.`;
    if (ranges.some(({ limitCm }) => limitCm === typed.lengthCm))
      return `Two ranges end at ${limit.trim()}: give each its own limit.`;
    ranges.push({ name: name.trim() || `Up to ${formatLength(typed.lengthCm, inches)}`, limitCm: typed.lengthCm });
  }
  return ranges.length > 0
    ? ranges.toSorted((a, b) => a.limitCm - b.limitCm)
    : 'Give at least one range and its limit.';
}

/** Makes a range table for another game, or changes `table`. */
export default function TableSheet({
  table,
  onClose,
}: {
  readonly table?: RangeTable;
  readonly onClose: () => void;
}): ReactElement {
  const [{ name, inches, fromCentre }, setTerms] = useState({
    name: '',
    inches: settings.state.inches,
    fromCentre: false,
    ...table,
  });
  const [typed, setTyped] = useState<readonly Row[]>(
    table?.ranges.map((range) => ({
      name: range.name,
      limit: String(Number((inches ? toInches(cm(range.limitCm)) : range.limitCm).toFixed(2))),
    })) ?? [],
  );
  const [problem, setProblem] = useState<string>();
  const rows = [...typed, BLANK].slice(0, MOST_RANGES);
  const change = (terms: Partial<RangeTable>): void => setTerms({ name, inches, fromCentre, ...terms });
  const type = (index: number, part: Partial<Row>): void =>
    setTyped(rows.with(index, { ...rows[index], ...part }).slice(0, Math.max(typed.length, index + 1)));
  const others = (): RangeTable[] => settings.state.rangeTables.filter((other) => other.name !== table?.name);
  const save = (event: SyntheticEvent): void => {
    event.preventDefault();
    const [ranges, title] = [rangesOf(rows, inches), name.trim() || 'My game'];
    if (typeof ranges === 'string') setProblem(ranges);
    else if (others().some((other) => other.name === title))
      setProblem(`There is a game called ${title} already: give this one another name.`);
    else {
      settings.set({ rangeTables: [...others(), { name: title, inches, fromCentre, ranges }], rangeTable: title });
      onClose();
    }
  };
  const remove = (old: RangeTable): void => {
    settings.set({ rangeTables: others(), rangeTable: null });
    flash('Deleted.', () => settings.set({ rangeTables: [...others(), old], rangeTable: old.name }));
    onClose();
  };
  return (
    <BottomSheet title="My own game" onClose={onClose}>
      <form className="stack" onSubmit={save}>
        <label className="field">
          Its name
          <input
            dir="auto"
            value={name}
            maxLength={LONGEST_NAME}
            onChange={({ target }) => change({ name: target.value })}
          />
        </label>
        <div className="row">
          <Button icon="tape" onClick={() => change({ inches: !inches })}>
            {inches ? 'In inches' : 'In centimetres'}
          </Button>
          <Button icon="target" onClick={() => change({ fromCentre: !fromCentre })}>
            {fromCentre ? 'Centre to centre' : 'Edge to edge'}
          </Button>
        </div>
        {rows.map((row, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: rows are only ever added at the end.
          <div className="range-row" key={index}>
            <label className="field">
              Range {index + 1}
              <input
                dir="auto"
                value={row.name}
                maxLength={LONGEST_NAME}
                onChange={({ target }) => type(index, { name: target.value })}
              />
            </label>
            <label className="field">
              Up to ({unitName(inches)})
              <input
                inputMode="decimal"
                value={row.limit}
                onChange={({ target }) => type(index, { limit: target.value })}
              />
            </label>
          </div>
        ))}
        {problem && <Notice tone="problem">{problem}</Notice>}
        <div className="row">
          <Button type="submit" tone="good" icon="check">
            Keep it
          </Button>
          {table && (
            <Button icon="eraser" onClick={() => remove(table)}>
              Delete
            </Button>
          )}
        </div>
      </form>
    </BottomSheet>
  );
}
