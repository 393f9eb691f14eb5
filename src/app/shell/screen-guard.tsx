import { Component, type ReactNode } from 'react';
import { Button } from '../kit/button';
import { Stage } from '../kit/notice';

/** Keeps a screen's failure, to load or to draw, from taking the other screens with it. */
export class ScreenGuard extends Component<{ readonly children: ReactNode }, { readonly error: Error | null }> {
  override state = { error: null as Error | null };

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <Stage title="This screen fell over" text={this.state.error.message}>
        {/* A browser remembers a script that failed to load until the page is loaded again. */}
        <Button tone="primary" icon="again" onClick={() => window.location.reload()}>
          Try again
        </Button>
      </Stage>
    );
  }
}
