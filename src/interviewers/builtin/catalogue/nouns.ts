/** Nouns that name a thing with its own records in nearly any sentence. */
export const THINGS = `album appointment article assignment attachment book booking bookmark
  branch budget campaign card category channel chore class comment contact contract coupon course
  dish document donation episode event exercise expense file flashcard folder goal habit image
  ingredient invoice issue job lead lesson listing loan meal meeting message movie note
  notification order payment pet photo plant playlist podcast poll post product project property
  question quiz receipt recipe reminder report reservation review room shift shipment song
  subscription survey tag task ticket todo transaction trip vehicle video workout`.split(/\s+/);

/** Of those, the ones that are as often a verb or a figure of speech. They count in the plural. */
export const PLURAL_ONLY = `book branch card class contact file folder goal issue job lead message
  note order post project property question report review room shift tag`.split(/\s+/);

export const PEOPLE = `admin applicant author buyer candidate customer doctor driver employee
  guest manager member patient player seller student teacher tenant user visitor
  volunteer`.split(/\s+/);

export const SERVICES = [
  'Airtable',
  'BigQuery',
  'Discord',
  'Dropbox',
  'Elasticsearch',
  'Firebase',
  'GitHub',
  'GitLab',
  'Gmail',
  'Google Calendar',
  'Google Drive',
  'Google Sheets',
  'HubSpot',
  'Jira',
  'Kafka',
  'MongoDB',
  'MySQL',
  'PayPal',
  'Postgres',
  'PostgreSQL',
  'Redis',
  'S3',
  'Salesforce',
  'SendGrid',
  'Shopify',
  'Slack',
  'Snowflake',
  'SQLite',
  'Stripe',
  'Telegram',
  'Twilio',
];
