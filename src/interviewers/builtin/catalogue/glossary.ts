/**
 * English cue words, each with its German, Spanish and French forms, then its Japanese and
 * Chinese ones. A longer phrase comes before any word that it holds.
 */
const GLOSSARY: [english: string, spaced: string, unspaced: string][] = [
  ['without', 'ohne|keine?n?|sin|sans(?![- ]serif)', '无需|不需要|不用'],
  ['not needed', 'nicht nötig', 'は?不要(?=で|$|[。、])|なし'],
  [
    'is broken',
    'funktioniert nicht|stürzt|no funciona|ne (?:marche|fonctionne) (?:pas|plus)',
    '不具合|バグ|動かない|修复|崩溃',
  ],
  ['too slow', 'zu langsam|(?:muy|demasiado) lent[oa]|trop lente?', '遅い|高速化|太慢|很慢'],
  ['refactor', 'refaktor\\p{L}+', 'リファクタ|重构'],
  ['cli', 'kommandozeile\\p{L}*|línea de comandos|ligne de commande', 'コマンド|命令行'],
  ['script', 'skript', 'スクリプト|脚本'],
  [
    'library',
    'programmbibliothek|librería (?:de|para|en) (?:python|javascript|java)',
    'ライブラリ|函数库|类库',
  ],
  ['api', 'schnittstelle', '接口'],
  [
    'mobile app',
    'handy-app|(?:aplicación|app) móvil|appli(?:cation)? mobile',
    'スマホアプリ|手机应用|小程序',
  ],
  [
    'website',
    'webseite|internetseite|sitio web|página web|site (?:web|internet)',
    'ホームページ|サイト|网站|网页',
  ],
  ['online store', 'online-?shop|tienda (?:online|en línea)|boutique en ligne', '通販|商城|网店'],
  ['app', 'anwendung|aplicación|appli', 'アプリ|应用'],
  ['game', 'spiel|juego|jeu', 'ゲーム|游戏'],
  [
    'automatic report',
    'automatische[nr]? bericht|informe automático|rapport automatique',
    '自动报表',
  ],
  ['reports', 'berichte?|informes?|rapports', 'レポート|報告書|报表|报告'],
  ['login', 'anmeldung|inicio de sesión|iniciar sesión|connexion', 'ログイン|登录'],
  ['search', 'suchen?|buscar|búsqueda|recherche|rechercher', '検索|搜索'],
  ['booking', 'buchen|buchung(?:en)?|reservar|reservas?|réserver|réservations?', '予約|预约|预订'],
  ['ordering', 'bestellen|commander en ligne|hacer pedidos', '注文|下单'],
  ['payments', 'bezahlen|zahlung(?:en)?|pagos?|paiements?', '決済|支付'],
  ['notifications', 'benachrichtig\\p{L}+|erinnerung(?:en)?|recordatorios?|rappels?', '通知|提醒'],
  ['upload', 'hochladen|téléverser', 'アップロード|上传'],
  ['export', 'exportieren', 'エクスポート|导出'],
  ['rename', 'umbenenn\\p{L}+|renombr\\p{L}+|renomm\\p{L}+', 'リネーム|重命名'],
  ['delete', 'lösch(?:en|t)|borrar|eliminar|supprim\\p{L}+', '削除|删除'],
];

const PATTERNS = GLOSSARY.map(([english, spaced, unspaced]) => ({
  english,
  pattern: new RegExp(`(?<!\\p{L})(?:${spaced})(?!\\p{L})|${unspaced}`, 'giu'),
}));

/** The text with the cue words of other languages put into English. For recognising, never for showing. */
export function glossed(text: string): string {
  return PATTERNS.reduce(
    (so, { english, pattern }) => so.replace(pattern, ` ${english} `),
    text,
  ).replace(/ {2,}/g, ' ');
}
