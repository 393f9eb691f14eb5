import type { SetupDraft } from './create-setup';

/** One step of putting the toys down, as a sentence for a child. */
export interface PlacingStep {
  /** The side whose toys go down in this step. Every side's, if left out. */
  readonly army?: string;
  readonly text: string;
}

/** A scene of the diary, made ready to fight. */
export interface SceneBattle {
  readonly title: string;
  /** Each unit has its `rosterId`, and its place on the map in `at`. */
  readonly draft: SetupDraft & { readonly scene: string };
  /** In order. */
  readonly placing: readonly PlacingStep[];
  /** What else the players should know, such as the side objective. */
  readonly notes: readonly string[];
}
