import { type ChangeEvent, useRef, useState } from 'react';

type Field = HTMLInputElement | HTMLTextAreaElement;

interface FieldProps {
  readonly value: string;
  readonly dir: 'auto';
  readonly autoComplete: 'off';
  readonly onChange: (event: ChangeEvent<Field>) => void;
  readonly onBlur: () => void;
}

/**
 * A text field that saves with every key, and shows what was typed, spaces and all, until it is left.
 * `save` gets the trimmed text, and what the field held before this spell of typing.
 */
export function useTypedField(saved: string, save: (text: string, before: string) => void): FieldProps {
  const [typed, setTyped] = useState<string | null>(null);
  const before = useRef(saved);
  return {
    value: typed ?? saved,
    dir: 'auto',
    autoComplete: 'off',
    onChange({ target }) {
      if (typed === null) before.current = saved;
      setTyped(target.value);
      save(target.value.trim(), before.current);
    },
    onBlur: () => setTyped(null),
  };
}
