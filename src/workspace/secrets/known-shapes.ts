import { isHarmless } from './judge-literal';
import type { Span } from './tokenise';

/** Secrets that need no name, because their issuer marks them. */
const TOKENS = [
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,10}-----[^]*?(?:-----END [A-Z ]{1,40}-----|$)/g,
  /\b(?:sk|rk)[-_](?=[\w-]{0,200}\d)[\w-]{20,}/g,
  /\b(?:gh[pousr]_|github_pat_|gl(?:pat|rt|dt|ptt)-|xox[abeoprs]-|xapp-|pypi-Ag|AIza|ya29\.|GOCSPX-|whsec_|[sr]k_(?:live|test)_|dckr_pat_|sq0(?:atp|csp)-|hv[sb]\.|ops_eyJ|ATATT3|AGE-SECRET-KEY-|PMAK-|sntry[su]_)[\w-]{16,}/g,
  /\b(?:(?:npm|hf|gsk|r8|sbp|lin_api|do[opr]_v1|shp(?:at|ca|pa|ss)|ntn)_|xai-|pplx-|dapi)[A-Za-z0-9]{30,}/g,
  /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g,
  /\bSG\.[\w-]{16,100}\.[\w-]{16,}/g,
  /\b\d{8,10}:AA[\w-]{33}/g,
  /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
  /\$(?:2[aby]\$\d\d|argon2id?|apr1)\$[\w./+=,$]{20,}/g,
  /(?<=hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/)[\w/-]+/g,
];

/** Places that a standard or a well-known program keeps for a secret, which is the last group. */
const PLACES = [
  /:\/\/[^\s:/@"']{0,100}:(?!\d{1,5}\/)([^\s"']{1,200})@(?=[\w[$<{])/dg,
  /:\/\/(\w{20,200})@/dg,
  /\w:([^\s:"']{1,200})@(?:tcp|unix)\(/dg,
  /\b(?:Bearer|Basic) ((?=[\w.~+/=-]{0,200}\d)[\w.~+/=-]{16,})/dg,
  /\bIDENTIFIED (?:WITH \w{1,40} )?BY \\?(["'])(.{1,200}?)\\?\1/dgi,
  /\bIDENTIFIED BY (?!PASSWORD|RANDOM)([^\s"'\\;]{1,200})/dg,
  /\b(?:login|credentials|creds)(?::| is| are)? [\w.@-]{1,80} \/ (\S{0,100}\d\S{0,100})/dgi,
  /\bmachine \S{1,100}\s{1,9}login \S{1,100}\s{1,9}password (\S{1,200})/dg,
  /\bcurl\b.{0,200}? (?:-u ?|--user[ =])["']?[^\s:]{0,100}:([^\s"']{1,200})/dg,
  /\b(?:mysql|mariadb)\w{0,10} (?:.{0,200}? )?-p["']?([^\s"']{1,200})/dg,
  /\b(?:sshpass|docker login|mongo(?:sh|dump|restore)?) (?:.{0,200}? )??-p ?["']?([^\s"']{1,200})/dg,
  /\b(?:redis-cli (?:.{0,200}? )??-a|sqlcmd (?:.{0,200}? )??-P) ["']?([^\s"']{1,200})/dg,
  /\becho ["']?([^\s"']{1,200})["']? \|.{0,200}(?:--password-stdin|sudo -S|chpasswd)/dg,
  /\bConvertTo-SecureString(?: {1,9}-\w{1,20}){0,3}[ (]{1,9}\\?(["'])(.{1,200}?)\\?\1/dgi,
  /\bConvertTo-SecureString(?: -String)? (\w\S{0,200})(?= -(?:AsPlainText|Force))/dgi,
  /(["'])([^"'\r\n]{1,200})\1 {0,9}\| {0,9}ConvertTo-SecureString/dgi,
];

export function findKnownShapes(text: string): Span[] {
  const tokens = TOKENS.flatMap((pattern) =>
    Array.from(text.matchAll(pattern), ({ 0: token, index }) => ({
      start: index,
      end: index + token.length,
    })),
  );
  const placed = PLACES.flatMap((pattern) =>
    Array.from(text.matchAll(pattern), ({ indices }) => {
      const [start, end] = indices?.at(-1) ?? [0, 0];
      return { start, end };
    }),
  );
  return [...tokens, ...placed.filter(({ start, end }) => !isHarmless(text.slice(start, end)))];
}
