import type { Interview } from './interview-state';

const MAX_NOTICES = 10;

export function withNotice(interview: Interview, text: string): Interview {
  if (interview.notices.includes(text)) return interview;
  return { ...interview, notices: [...interview.notices, text].slice(-MAX_NOTICES) };
}
