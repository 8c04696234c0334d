import { INITIAL_ASKING_STATE } from '../create-interview';
import type { Interview } from '../interview-state';
import { ProblemError } from '../../common/problem-error';
import { clearStage } from '../stage-transitions';
import { isQuick } from './quick/quick-facts';
import type { Style } from './style-policies';

/**
 * Keeps every answer. A quick interview has not explored the workspace, so switching from it does
 * that.
 */
export function switchStyle(interview: Interview, style: Exclude<Style, 'quick'>): Interview {
  if (style === interview.style) return interview;
  if (!isQuick(interview)) {
    const items = interview.items.map((item) => ({ ...item, held: false }));
    return clearStage({ ...interview, style, items });
  }
  if (!interview.quick.writesSpec) {
    throw new ProblemError(
      'not-available',
      'These facts were asked for by something that is waiting for them.',
      'Finish here, and then start a deep interview.',
    );
  }
  return clearStage({ ...interview, style, context: null, draft: null }, INITIAL_ASKING_STATE);
}
