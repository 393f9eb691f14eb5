import { type ReactElement, useRef } from 'react';
import { Button } from '../kit/button';

/** A button that opens the file chooser. */
export function ChooseBackup({ onChosen }: { readonly onChosen: (file: File) => void }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon="plus" onClick={() => input.current?.click()}>
        Import a backup
      </Button>
      <input
        ref={input}
        type="file"
        accept=".zip,application/zip"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          // So that the same file can be chosen again.
          target.value = '';
          if (file) onChosen(file);
        }}
      />
    </>
  );
}
