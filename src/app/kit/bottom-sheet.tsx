import './bottom-sheet.css';
import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useId, useLayoutEffect, useRef } from 'react';
import { RoundButton } from './button';
import { closeOnBack } from './sheet-history';

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A question that slides up over the screen, and is open for as long as it is rendered. */
export function BottomSheet({ title, onClose, children }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  // It is closed before it leaves the page, which gives the focus back to whatever opened it.
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  const close = useEffectEvent(onClose);
  useEffect(() => closeOnBack(() => close()), []);
  return (
    <dialog
      ref={dialog}
      className="bottom-sheet"
      aria-labelledby={titleId}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
      // Not on click: the click that ends the tap which opened the sheet would land on its backdrop.
      onPointerDown={(event) => event.target === dialog.current && onClose()}
    >
      <div className="stack">
        <header>
          <h2 id={titleId}>{title}</h2>
          <RoundButton icon="close" label="Close" onClick={onClose} />
        </header>
        {children}
      </div>
    </dialog>
  );
}
