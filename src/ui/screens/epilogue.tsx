import type { JSX } from 'preact';
import { commandFor } from '../../app/screens/rules';
import { courseName } from '../../app/wording';
import { Button, Menu } from '../parts';
import type { UiProps } from '../props';
import { MainButton } from './buttons';
import { Details } from './results';

/** The end of a lesson, passed or not. */
export function Epilogue(ui: UiProps): JSX.Element {
  const { frame, send } = ui;
  const { attempt } = frame;
  const { kind, challenge, failure, entry, status } = attempt;
  const { heading, text, offers = [] } = challenge.epilogue ?? {};
  const score = status.touchdown && `Grade ${status.touchdown.score}. `;
  return (
    <Menu name="results" label={`${kind.label} is over`}>
      <h1>{failure ?? heading}</h1>
      <p class="place">
        {score}
        {failure ? courseName(entry) : text}
      </p>
      <Details {...ui} />
      <div class="buttons">
        <MainButton {...ui} />
        {offers.slice(failure ? 0 : 1).map((offer) => (
          <Button key={offer.label} onPress={() => send(...commandFor(offer, attempt))}>
            {offer.label}
          </Button>
        ))}
        {kind.courseName && !failure && <Button onPress={() => send('restart')}>Again</Button>}
        {kind.courseName && <Button onPress={() => send('open', 'lessons')}>Lessons</Button>}
        <Button onPress={() => send('toTitle')}>Main menu</Button>
      </div>
    </Menu>
  );
}
