import type { Gloss } from './gloss';

export const FIELD_WORDS: Gloss[] = [
  ['second-hand', "gebrauchte?n?|segunda mano|d['’]occasion|usados", '中古|フリマ|二手|중고'],
  [
    'real estate',
    'immobili\\p{L}+|wohnung(?:en)?|inmobiliari\\p{L}+|imobiliári\\p{L}+|imóveis|недвижимост\\p{L}+',
    '不動産|房产|租房|부동산',
  ],
  [
    'job board',
    "stellen(?:börse|anzeigen)|jobbörse|empleos?|offres d['’]emploi|vagas|ваканси\\p{L}+",
    '求人|招聘|채용|구인',
  ],
  [
    'hotel',
    'ferienwohnung(?:en)?|hôtel|pousada|gîte|гостиниц\\p{L}+',
    'ホテル|旅館|酒店|民宿|호텔|숙소|펜션',
  ],
  [
    'travel',
    'reisen?|viajes?|voyages?|viage(?:m|ns)|viaggi|wander(?:ung|weg)\\p{L}*|senderismo|randonnées?|путешеств\\p{L}+',
    '旅行|旅游|여행',
  ],
  [
    'events',
    'veranstaltung(?:en)?|eventos?|événements?|eventi|мероприяти\\p{L}+',
    'イベント|活动|행사',
  ],
  [
    'restaurant',
    'bäckerei|restaurante|panadería|boulangerie|padaria|ristorante|ресторан\\p{L}*|кафе',
    'レストラン|カフェ|パン屋|餐厅|咖啡|식당|카페|빵집',
  ],
  [
    'clinic',
    '\\p{L}*praxis|friseur\\p{L}*|clínica|peluquería|cabinet (?:dentaire|médical)|клиник\\p{L}+',
    'クリニック|歯科|美容室|诊所|医院|병원|치과|미용실',
  ],
  [
    'charity',
    'spenden|ehrenamt\\p{L}*|donaciones|voluntari(?:os|ado)|bénévoles|doações|благотворит\\p{L}+',
    '寄付|ボランティア|公益|志愿者|기부|봉사',
  ],
  ['shelter', 'tierheim|refugio de animales|adopción|adoção|приют\\p{L}*', '里親|领养|입양'],
  [
    'portfolio',
    'fotograf(?:in|en)?|fotógraf[oa]|photographe|portafolio|портфолио',
    'ポートフォリオ|作品集|포트폴리오',
  ],
  [
    'blog',
    'nachrichtenportal|noticias|actualités|notícias|блог\\p{L}*|новост\\p{L}+',
    'ブログ|ニュース|博客|新闻|뉴스',
  ],
  [
    'recipes',
    '\\p{L}*rezepte?n?|recetas?|recettes?|receitas|ricette|recepten|рецепт\\p{L}*',
    'レシピ|菜谱|食谱|레시피',
  ],
  ['movies', 'filme|películas|фильм\\p{L}*', '映画|电影|영화'],
  ['forum', 'foro|fórum|форум\\p{L}*', '掲示板|论坛|社区|커뮤니티|게시판'],
  [
    'courses',
    '\\p{L}*kurse|lernplattform|nachhilfe|cursos?|cours en ligne|corsi|курс(?:ы|ов)',
    '講座|学習|课程|学习|강의|학습',
  ],
  ['tasks', 'aufgaben|tareas|tâches|tarefas|задач\\p{L}*', 'タスク|任务|待办|할 ?일'],
  ['shifts', 'schichtplan\\p{L}*|dienstplan\\p{L}*|turnos', 'シフト|排班|근무표'],
  ['tournament', 'turniere?|torneos?|tournois?|torneios?|турнир\\p{L}*', '大会|比赛|대회'],
  ['club', '\\p{L}*verein|asociación|associação|клуб\\p{L}*', 'サークル|社团|동호회'],
  [
    'expenses',
    'ausgaben|haushaltsbuch|gastos|dépenses|despesas|spese|uitgaven|wydatk\\p{L}+|расход\\p{L}*',
    '家計簿|记账|가계부',
  ],
  ['habits', 'gewohnheiten|hábitos|habitudes|привыч\\p{L}+', '習慣|习惯|습관'],
  ['workouts', 'entrenamientos?|treinos?|трениров\\p{L}+', '筋トレ|健身|운동'],
  ['inventory', 'lagerbestand|inventario|estoque', '在庫|库存'],
  ['surveys', 'umfragen?|encuestas?|sondages?|опрос\\p{L}*', 'アンケート|问卷|설문'],
  ['borrowing', 'ausleihe\\p{L}*|préstamos?|emprunts?|empréstimos?', '貸出|借阅|대여|대출'],
  ['school', '\\p{L}*schule|escuela|colegio|école|escola|scuola|школ\\p{L}+', '学校|학교'],
  ['weather', 'wetter|météo|meteo|погод\\p{L}+', '天気|天气|날씨'],
];
