import './form.css';
import { type ReactElement, type ReactNode, type SyntheticEvent, useState } from 'react';
import type { Cm } from '../../geometry/units';
import { type LengthUnit, parseLength } from '../../referee/measure/typed-length';
import { Button } from './button';
import { Notice } from './notice';

export interface LengthQuestion {
  readonly label: string;
  /** What a bare number means. */
  readonly unit: LengthUnit;
  readonly initial?: string;
  /** A length outside these is taken for a slip of the unit. */
  readonly leastCm: number;
  readonly mostCm: number;
}

const UNIT_NAMES: Readonly<Record<LengthUnit, string>> = {
  mm: 'millimetres',
  cm: 'centimetres',
  m: 'metres',
  inch: 'inches',
};

function answerTo({ unit, leastCm, mostCm }: LengthQuestion, text: string): Cm | string {
  const typed = parseLength(text, unit);
  if (typed.kind === 'refused') return typed.advice;
  if (typed.lengthCm >= leastCm && typed.lengthCm <= mostCm) return typed.lengthCm;
  const size = typed.lengthCm < leastCm ? 'small' : 'big';
  return `${Number(typed.lengthCm.toPrecision(4))} cm is too ${size} for this. Check the unit: this box takes ${UNIT_NAMES[unit]}.`;
}

interface Props {
  readonly questions: readonly LengthQuestion[];
  /** Gets a length for each question. It may answer with a sentence that says what is wrong. */
  readonly onAnswer: (lengthsCm: Cm[]) => unknown;
  /** More fields, above the lengths. */
  readonly children?: ReactNode;
}

/** Asks for lengths as people type them. A refusal keeps what was typed. */
export function LengthForm({ questions, onAnswer, children }: Props): ReactElement {
  const [texts, setTexts] = useState(questions.map((question) => question.initial ?? ''));
  const [problem, setProblem] = useState<string>();
  const submit = async (event: SyntheticEvent): Promise<void> => {
    event.preventDefault();
    const answers = questions.map((question, index) => answerTo(question, texts[index]));
    const fault = answers.find((answer) => typeof answer === 'string');
    const reply = fault ?? (await onAnswer(answers as Cm[]));
    setProblem(typeof reply === 'string' ? reply : undefined);
  };
  return (
    <form className="stack" onSubmit={submit}>
      {children}
      <div className="fields">
        {questions.map(({ label, unit }, index) => (
          <label className="field" key={label}>
            {label}
            <span>
              <input
                inputMode="decimal"
                autoComplete="off"
                value={texts[index]}
                onChange={(event) => setTexts(texts.with(index, event.target.value))}
              />
              {unit === 'inch' ? 'in' : unit}
            </span>
          </label>
        ))}
        <Button type="submit" tone="good" icon="check">
          OK
        </Button>
      </div>
      {problem && <Notice tone="problem">{problem}</Notice>}
    </form>
  );
}
