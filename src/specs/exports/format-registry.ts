import type { ExportFormat } from './export-format';
import { kiroFormat } from './kiro';
import { openSpecFormat } from './openspec';
import { ouroborosFormat } from './ouroboros';
import { ralphPrdFormat } from './ralph-prd';
import { specKitFormat } from './spec-kit';

export const FORMAT_IDS = ['ouroboros', 'spec-kit', 'openspec', 'kiro', 'ralph-prd'] as const;
export type FormatId = (typeof FORMAT_IDS)[number];

export const EXPORT_FORMATS: Record<FormatId, ExportFormat> = {
  ouroboros: ouroborosFormat,
  'spec-kit': specKitFormat,
  openspec: openSpecFormat,
  kiro: kiroFormat,
  'ralph-prd': ralphPrdFormat,
};
