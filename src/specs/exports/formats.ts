import type { Format } from './format';
import { kiro } from './kiro';
import { openSpec } from './openspec';
import { ouroboros } from './ouroboros';
import { ralphPrd } from './ralph-prd';
import { specKit } from './spec-kit';

export const FORMAT_IDS = ['ouroboros', 'spec-kit', 'openspec', 'kiro', 'ralph-prd'] as const;
export type FormatId = (typeof FORMAT_IDS)[number];

export const FORMATS: Record<FormatId, Format> = {
  ouroboros,
  'spec-kit': specKit,
  openspec: openSpec,
  kiro,
  'ralph-prd': ralphPrd,
};
