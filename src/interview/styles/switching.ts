import { FRESH_COURSE } from '../begin';
import type { Interview } from '../interview';
import { ProblemError } from '../problem';
import { proceed } from '../stages';
import { isQuick } from './quick/facts';
import type { Style } from './style-policies';

/** Every answer stays. A quick interview has had no survey, so the workspace is explored anew. */
export function switchStyle(interview: Interview, style: Exclude<Style, 'quick'>): Interview {
  if (style === interview.style) return interview;
  if (!isQuick(interview)) {
    const items = interview.items.map((item) => ({ ...item, held: false }));
    return proceed({ ...interview, style, items });
  }
  if (!interview.quick.writesSpec) {
    throw new ProblemError(
      'not-available',
      'These facts were asked for by something that is waiting for them.',
      'Finish here, and then start a deep interview.',
    );
  }
  return proceed({ ...interview, style, context: null, draft: null }, FRESH_COURSE);
}
