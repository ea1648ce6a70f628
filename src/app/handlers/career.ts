import type { Stage } from '../../challenges/career/stage';
import { CAREER_MODE } from '../../challenges/modes';
import type { CareerCommands } from '../commands';
import type { Parts } from './parts';

export function careerHandlers({ session, flow, career }: Parts): CareerCommands {
  const { stack } = flow;
  const chooseStage = (stage: number): void => flow.brief({ mode: CAREER_MODE, stage });

  /** With no stage left to better, it is the whole career that is shown. */
  function goOn(stage: Stage | undefined): void {
    if (stage) chooseStage(stage.number);
    else stack.open({ name: 'career', ...flow.preview });
  }

  return {
    chooseStage,
    nextStage: () => goOn(career.after(session.attempt.stage)),

    continueCareer(): void {
      const isVisitKnown = (): boolean => flow.visit !== 'unknown';
      flow.once(isVisitKnown, () => {
        if (flow.visit === 'first') {
          chooseStage(1);
          flow.fly();
        } else if (flow.visit === 'return') goOn(career.next);
      });
    },

    passOver(): void {
      const { stage } = session.attempt;
      if (!stage) return;
      career.passOver(stage);
      goOn(career.after(stage));
    },

    showChapter(index): void {
      const screen = stack.find('career');
      if (screen) screen.chapter = index;
    },
  };
}
