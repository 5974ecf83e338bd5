const SOURCE_CODE =
  /\.(?:[cm]?[jt]sx?|py[ix]?|go|rs|java|kts?|scala|swift|cs|[ch](?:pp|xx)?|cc|hh|mm?|rb|php|p[lm]|pod|lua|dart|exs?|erl|hs|el|vue|svelte|s?css)$/;
const SEED_CODE = /(?:^|[/._-])(?:[Ss]eed(?:s|ers?)?|[Mm]ocks?|[Ff]akes?|[Dd]ummy|factories)(?![a-z])|[a-z]Seeder/;
const SAMPLE_PEOPLE =
  /(?:^|[/._-])(?:seed(?:s|ers?)?|fixtures?|mocks?|fakes?|dummy|testdata|migrations?)(?![a-z])|(?:^|\/)(?:_*tests?_*|specs?|examples?)\/|(?:^|\/)(?:readme|authors|contribut|maintainers|governance|citation|package\.json|composer\.)[^/]*$/i;
const DEVELOPMENT =
  /(?:^|[/._-])(?:readme|contributing|docs?|examples?|samples?|template|seeds?|mocks?|compose|dev|development|local)(?![a-z])/i;
const TRANSLATION =
  /(?:^|\/)(?:locales?|i18n|l10n|translations?)\/|\.(?:po|xlf|xliff|arb)$|(?:[Mm]essages|[Nn]ames|[Ss]trings)_[a-z]{2,3}[_.]/;
const CREDITS =
  /(?:^|\/)(?:(?:authors|contributors|maintainers|credits|thanks|acks|acknowledge?ments|codeowners|owners|copying|copyright|licen[cs]es?|notices?|third[_-]?party[\w-]*|change(?:s|log)|history|news)(?:[.-][\d.]+|[.-](?:md|txt|rst|adoc|html|old))*|\.mailmap|metadata|pkg-info|(?:package|composer|bower)(?:-lock)?\.(?:json|lock)|pom\.xml|(?:cargo|pyproject)\.toml|[^/]*\.gemspec)$/i;

/** All that the engine may ask of a file's name. */
const TRAITS = {
  sourceCode: (path) => SOURCE_CODE.test(path),
  test: (path) => /(?:^|[/._-])(?:tests?|specs?|fixtures?|testdata|e2e)[/._-]|[a-z]Tests?\.\w+$/.test(path),
  /** A manual, an example, seed data or a local stack's settings. */
  development: (path) => DEVELOPMENT.test(path) && !/prod/i.test(path.slice(path.lastIndexOf('/') + 1)),
  translation: (path) => TRANSLATION.test(path),
  /** A file whose purpose is to name a project's authors, or a manifest that lists them. */
  credits: (path) => CREDITS.test(path),
  table: (path) => /\.[cpt]sv$/i.test(path),
  tabSeparated: (path) => path.endsWith('.tsv'),
  /**
   * Code that seeds or mocks a database, or a source map, where the samples in many files' comments add up to a bulk.
   * A data file under such a name may be a real export.
   */
  sampleContacts: (path) => /\.(?:[cm]?[jt]s|css)\.map$/.test(path) || (SOURCE_CODE.test(path) && SEED_CODE.test(path)),
  /** Source code, seeds, fixtures and credits, where the people in records are made up or published. */
  samplePeople: (path) => SOURCE_CODE.test(path) || SAMPLE_PEOPLE.test(path),
  sampleHashes: (path) => /(?:seed|fixture|migration|schema|test)[^/]*(?:\/[^/]*)?$/i.test(path),
  /** The settings that Phoenix generates for development and tests. */
  phoenixScaffold: (path) => /config\/(?:dev|test)\.exs$/.test(path),
} satisfies Record<string, (path: string) => boolean>;

type Trait = keyof typeof TRAITS;

/** What a file's name says about its text. Each trait is worked out when it is first asked for. */
export class FileKind {
  private path: string | undefined;
  private readonly traits: Partial<Record<Trait, boolean>> = {};

  constructor(private readonly fileName = '') {}

  is(trait: Trait): boolean {
    this.path ??= endOfPath(this.fileName);
    this.traits[trait] ??= TRAITS[trait](this.path);
    return this.traits[trait];
  }
}

/** Only the two nearest folders count, as a whole project may lie under a folder called `test`. */
function endOfPath(fileName: string): string {
  const path = fileName.slice(-200).replaceAll('\\', '/');
  let slash = path.length;
  for (let count = 0; count < 3 && slash >= 0; count++) slash = slash > 0 ? path.lastIndexOf('/', slash - 1) : -1;
  return path.slice(slash + 1);
}
