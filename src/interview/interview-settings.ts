import * as z from 'zod';

export const executionModeSchema = z.enum(['ralplan', 'autopilot', 'ralph', 'team']);
export type ExecutionMode = z.infer<typeof executionModeSchema>;

export const interviewRulesSchema = z.object({
  ambiguityThreshold: z.number().min(0).max(1),
  /** Where the threshold came from, such as "default" or ".claude/settings.json". */
  thresholdSource: z.string(),
  maxRounds: z.int().min(1),
  softWarningRounds: z.int().min(1),
  minRoundsBeforeExit: z.int().min(0),
  enableChallengeAgents: z.boolean(),
});
/** The settings that an interview keeps from its start. */
export type InterviewRules = z.infer<typeof interviewRulesSchema>;

export interface Settings extends InterviewRules {
  autoExecuteOnComplete: boolean;
  defaultExecutionMode: ExecutionMode;
  scoringModel: string;
  /** How many times a model may ask to read code, in one interview or one plan. */
  'reading.maxSteps': number;
}

export const DEFAULT_SETTINGS: Settings = {
  ambiguityThreshold: 0.2,
  thresholdSource: 'default',
  maxRounds: 20,
  softWarningRounds: 10,
  minRoundsBeforeExit: 3,
  enableChallengeAgents: true,
  autoExecuteOnComplete: false,
  defaultExecutionMode: 'autopilot',
  scoringModel: '',
  'reading.maxSteps': 5,
};
