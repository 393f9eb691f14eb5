import { Component, type ReactNode } from 'react';
import { Button } from '../kit/button';
import { Stage } from '../kit/notice';
import { goTo } from './address';

interface Props {
  /** Another page of the same screen gets a fresh try. */
  readonly address: string;
  readonly children: ReactNode;
}

interface State {
  readonly address: string;
  readonly cause: string | null;
}

/** Keeps a screen's failure, to load or to draw, from taking the other screens with it. */
export class ScreenGuard extends Component<Props, State> {
  override state: State = { address: this.props.address, cause: null };

  static getDerivedStateFromProps({ address }: Props, state: State): State {
    return address === state.address ? state : { address, cause: null };
  }

  static getDerivedStateFromError(error: unknown): Partial<State> {
    return { cause: error instanceof Error ? error.message : String(error) };
  }

  override render(): ReactNode {
    if (this.state.cause === null) return this.props.children;
    return (
      <div className="fallen" role="alert">
        <Stage title="This screen fell over" text="What was saved is safe. If it did not load, check the connection.">
          {/* A browser remembers a script that failed to load until the page is loaded again. */}
          <Button tone="primary" icon="again" onClick={() => window.location.reload()}>
            Try again
          </Button>
          <Button icon="shield" onClick={() => goTo('backup')}>
            Backup
          </Button>
          <p className="quiet">{this.state.cause}</p>
        </Stage>
      </div>
    );
  }
}
