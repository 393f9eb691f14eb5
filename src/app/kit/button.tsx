import './button.css';
import type { ButtonHTMLAttributes, ReactElement, ReactNode } from 'react';
import { Icon, type IconName } from './icon';

type Native = ButtonHTMLAttributes<HTMLButtonElement>;
type ButtonTone = 'plain' | 'primary' | 'good' | 'danger';

interface ButtonProps extends Native {
  readonly tone?: ButtonTone;
  readonly icon?: IconName;
  readonly big?: boolean;
}

export function Button({ tone = 'plain', icon, big, className = '', children, ...rest }: ButtonProps): ReactElement {
  return (
    <button type="button" className={`button ${tone} ${big ? 'big' : ''} ${className}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface RoundButtonProps extends Omit<ButtonProps, 'children'> {
  readonly icon: IconName;
  readonly label: string;
  /** Shown under the icon: the label's first word, unless said. */
  readonly word?: string;
}

export function RoundButton({
  label,
  word = label.split(' ')[0],
  className = '',
  ...rest
}: RoundButtonProps): ReactElement {
  return <Button className={`round ${className}`} aria-label={label} title={label} data-word={word} {...rest} />;
}

interface TileProps extends Omit<ButtonProps, 'icon'> {
  readonly picture: ReactNode;
  /** Makes it a switch, which shows a tick while it is on. */
  readonly pressed?: boolean;
}

/** A picture over a word or two. */
export function Tile({ picture, pressed, className = '', children, ...rest }: TileProps): ReactElement {
  return (
    <Button className={`tile ${className}`} aria-pressed={pressed} {...rest}>
      {picture}
      <span>{children}</span>
      {pressed && (
        <span className="tick">
          <Icon name="check" />
        </span>
      )}
    </Button>
  );
}

/** Tiles side by side, as many to a row as fit. */
export function Tiles({ children }: { readonly children: ReactNode }): ReactElement {
  return <div className="tiles">{children}</div>;
}
