import type { EarlierDecision } from '../../interview/earlier-decision';
import type { InterviewerCall } from '../../interview/interviewer-port';
import { CodeReader } from '../../reading/code-reader';

/** What a model may consult beside the interview. */
export interface InterviewSources {
  /**
   * Runs `work` with a reader that has all that was read so far, and keeps what it goes on to read.
   * A user's question has steps of its own, so that the interviewer cannot have used them up.
   */
  withReader<T>(
    call: InterviewerCall,
    options: { contextTokens: number; purpose: 'opening' | 'look-up' | 'question' },
    work: (reader: CodeReader) => Promise<T>,
  ): Promise<T>;
  decisions(call: InterviewerCall): Promise<EarlierDecision[]>;
}
