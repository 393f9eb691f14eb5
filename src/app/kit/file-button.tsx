import { type ReactElement, type ReactNode, useRef } from 'react';
import { Button } from './button';
import type { IconName } from './icon';

interface Props {
  readonly icon: IconName;
  readonly accept?: string;
  readonly multiple?: boolean;
  /** Names the hidden input. */
  readonly label?: string;
  /** Gets one file at least. */
  readonly onChosen: (files: File[]) => void;
  readonly children: ReactNode;
}

/** A button that opens the file chooser. */
export function FileButton({ icon, accept, multiple, label, onChosen, children }: Props): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={icon} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        aria-label={label}
        {...{ accept, multiple }}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // So that the same file can be chosen again.
          target.value = '';
          if (files.length > 0) onChosen(files);
        }}
      />
    </>
  );
}
