import type { JSX } from 'preact';
import type { ModelOffer } from '../../src/protocol';
import { postToHost } from '../host/post-message';
import { BuildOptionRow } from './build-option-list';

/** Shown until the user has chosen. Starting without a choice uses the checklist. */
export function ModelOffers({ offers }: { offers: ModelOffer[] }): JSX.Element {
  return (
    <div class="offers">
      <h2 class="ways-title">Who should ask the questions?</h2>
      <p class="muted">
        A model asks about your idea and your code. Until you choose one, a checklist asks.
      </p>
      <ul class="ways">
        {offers.map(({ id, ...offer }) => (
          <BuildOptionRow
            key={id}
            {...offer}
            onPress={() => {
              postToHost({ type: 'take-offer', id });
            }}
          />
        ))}
      </ul>
    </div>
  );
}
