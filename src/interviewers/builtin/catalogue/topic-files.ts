import access from '../data/capabilities/access.json';
import accounts from '../data/capabilities/accounts.json';
import booking from '../data/capabilities/booking.json';
import commerce from '../data/capabilities/commerce.json';
import content from '../data/capabilities/content.json';
import copies from '../data/capabilities/copies.json';
import delivery from '../data/capabilities/delivery.json';
import destructiveChanges from '../data/capabilities/destructive-changes.json';
import faults from '../data/capabilities/faults.json';
import importExport from '../data/capabilities/import-export.json';
import lifecycle from '../data/capabilities/lifecycle.json';
import maintenance from '../data/capabilities/maintenance.json';
import messages from '../data/capabilities/messages.json';
import operations from '../data/capabilities/operations.json';
import presentation from '../data/capabilities/presentation.json';
import pricing from '../data/capabilities/pricing.json';
import reports from '../data/capabilities/reports.json';
import search from '../data/capabilities/search.json';
import social from '../data/capabilities/social.json';
import tooling from '../data/capabilities/tooling.json';
import traffic from '../data/capabilities/traffic.json';
import api from '../data/kinds/api.json';
import bugFix from '../data/kinds/bug-fix.json';
import calculator from '../data/kinds/calculator.json';
import cli from '../data/kinds/cli.json';
import dataJob from '../data/kinds/data-job.json';
import game from '../data/kinds/game.json';
import general from '../data/kinds/general.json';
import integration from '../data/kinds/integration.json';
import library from '../data/kinds/library.json';
import nativeApp from '../data/kinds/native-app.json';
import performance from '../data/kinds/performance.json';
import refactor from '../data/kinds/refactor.json';
import site from '../data/kinds/site.json';
import webUi from '../data/kinds/web-ui.json';

// In each list, the earlier topic wins when two cues match at the same place.
export const REPAIR_FILES = [performance, refactor, bugFix];
export const PRODUCT_FILES = [
  cli,
  nativeApp,
  library,
  dataJob,
  api,
  integration,
  site,
  game,
  calculator,
  webUi,
];
export const GENERAL_FILE = general;
export const CAPABILITY_FILES = [
  destructiveChanges,
  traffic,
  delivery,
  search,
  importExport,
  copies,
  messages,
  operations,
  maintenance,
  reports,
  content,
  pricing,
  access,
  accounts,
  booking,
  commerce,
  lifecycle,
  presentation,
  social,
  tooling,
  faults,
];
