// Generated from engine/lucas/api by `python -m lucas.tools.page_types`.

export type Update = UpdateFields & { view: View; jobs: string[] };

export type Reply = Update & { error?: Refusal; started?: string };

export type JobEvent = Update & { job: string; progress?: object; result?: object };

export type Aim = {
  kind: "free" | "opens_way" | "new_card" | "gain" | "prepare" | "can_wait" | "draw_anyway" | "keep_space" | "draw";
  card: string | null;
  id: number | null;
  spaceBack: boolean;
};

export type Answers = {
  cancel: Nothing;
  catalogue: Surveys;
  clear: Nothing;
  daily: Dealt;
  dailyResults: DailyResults;
  deal: Dealt;
  delete: Nothing;
  draw: Moved;
  endPuzzle: Nothing;
  endReview: Nothing;
  endTry: Nothing;
  export: ExportFrame;
  exportGames: ExportedGames;
  findLosingMove: Nothing;
  finish: Moved;
  habits: Habits;
  hint: Nothing;
  import: Nothing;
  importPart: Nothing;
  judgeTry: Nothing;
  lesson: Nothing;
  link: Followed;
  listUnreadable: RowIds;
  lossSummary: LossSummary;
  merge: Merged;
  move: Moved;
  open: Opened;
  par: Nothing;
  playAgain: Dealt;
  playOn: Nothing;
  playVariant: Dealt;
  preSolve: Nothing;
  progress: ProgressSummary;
  puzzle: Nothing;
  puzzleHint: PuzzleHint;
  puzzleList: PuzzleList;
  records: Records;
  redo: Nothing;
  refresh: Nothing;
  relatedCards: RelatedCards;
  restart: Nothing;
  resume: Dealt;
  review: Nothing;
  rewind: Nothing;
  seek: Nothing;
  sendHome: Moved;
  share: Shared;
  showBetter: Moved;
  solverMove: Moved;
  stopWatching: Nothing;
  sync: Synced;
  tap: Moved;
  try: Nothing;
  undo: Undone;
  undoSwitch: Nothing;
  variantRecords: VariantRecords;
  watch: Nothing;
  winSummary: WinSummary;
};

export type Calendar = {
  days: Record<string, "won" | "tried">;
  results: Record<string, DayResult>;
  streak: number;
  bestStreak: number;
};

export type CardRequest = {
  id: number;
};

export type CardView = [number] | [number, string] | [number, string, boolean];

export type Checked = {
  error?: Refusal;
};

export type Comparison = {
  origin: Origin;
  own: Result;
  friend: Result | null;
};

export type CursorRequest = {
  cursor: number;
};

export type DailyRequest = {
  date: string;
  variant: string;
};

export type DailyResults = {
  hasWon: boolean;
  calendar: Calendar;
};

export type DailyResultsRequest = {
  variant: string;
  today: string;
};

export type DayResult = {
  moves: number;
  elapsed: number;
  helped: boolean;
};

export type DealRequest = {
  variant?: string;
  number?: string;
  winnable?: boolean;
  grade?: "easy" | "medium" | "hard" | "expert" | null;
};

export type Dealt = {
  dealt?: boolean;
  alreadyOpen?: boolean;
};

export type Drop = {
  from: string;
  count?: number;
  to: string;
};

export type Envelope = {
  do: string;
  now?: number;
  today?: string;
  seed?: number;
  ticks?: number;
  options?: Options;
  stored?: Stored;
};

export type Exercise = {
  goal: Goal;
  currentCount: number;
  par: number;
  stars: number;
  ownGameHasOtherRules: boolean;
  puzzle?: Puzzle;
  lesson?: Lesson;
};

export type ExportFrame = {
  gameCount: number;
  isWhole: boolean;
  start: string;
  batches: Array<Array<string>>;
  end: string;
};

export type ExportRequest = {
  progress?: string;
  rowIds: Array<string>;
  settings: Record<string, unknown>;
};

export type ExportedGames = {
  gameCount: number;
  isWhole: boolean;
  text: string;
};

export type FilePart = {
  offset: number;
  base64: string;
};

export type Fill = {
  id: number;
  card: string;
  to: string;
};

export type Finding = {
  theme: "needed_card_home" | "wasted_space" | "buried_low_card" | "missed_space" | "early_draw" | "missed_home" | "missed_build";
  card: string;
  marked: Array<number>;
};

export type Followed = {
  dealt?: boolean;
  alreadyOpen?: boolean;
  replay?: boolean;
  ask?: Origin;
  early?: string;
  challenged?: boolean;
  comparison?: Comparison;
};

export type Gains = {
  home: number;
  empty: number;
  waste: number;
  order: number;
};

export type GameLine = {
  kind: "latest" | "won" | "restarted" | "other";
  length: number;
};

export type GameRequest = {
  game: string;
};

export type Games = {
  games: Array<string>;
};

export type Goal = {
  kind: "empty_piles" | "home" | "waste";
  count: number;
  card: string;
};

export type Habit = {
  theme: "needed_card_home" | "wasted_space" | "buried_low_card" | "missed_space" | "early_draw" | "missed_home" | "missed_build";
  games: Array<boolean>;
  trend: "rarer" | "commoner" | "steady" | "too_soon";
};

export type Habits = {
  habits: Array<Habit>;
  read: number;
  unread: number;
  next: string | null;
};

export type HabitsRequest = {
  variant: string;
  game?: string;
};

export type Hint = {
  outlook: "winnable" | "lost" | "unknown" | "fair" | "blocked";
  peeks: boolean;
  move: Step | null;
  aim: Aim | null;
  gains: Gains | null;
  plan: Array<Step>;
};

export type HintRequest = {
  fair?: boolean;
};

export type Idea = {
  kind: "hold_back" | "borrow_space" | "room_to_free" | "make_room" | "uncover_parent" | "parent_first" | "dig" | "clear_pile";
  card: string;
  other: string;
};

export type Imported = {
  gameCount: number;
  changed: number;
  variant: string | null;
  settings: Record<string, unknown>;
  switched: boolean;
  hadProgress: boolean;
};

export type Importing = {
  share: number;
};

export type JudgeRequest = {
  finished?: boolean;
};

export type Lesson = {
  name: "building" | "foundations" | "stock" | "digging" | "space";
  cards: Record<string, string>;
  number: number;
  count: number;
  slip: Slip | null;
};

export type LessonRequest = {
  number: number;
};

export type Line = {
  steps: Array<Step>;
  gains: Gains;
};

export type LinkRequest = {
  link: string;
  again?: boolean;
  sure?: boolean;
};

export type Links = {
  challenge?: string;
  deal: string;
  position: string;
  game: string;
};

export type ListedPuzzle = {
  number: number;
  grade: "easy" | "medium" | "hard" | "expert";
  goal: Goal;
  startCount: number;
  stars: number | null;
};

export type LosingMove = {
  length: number;
  lastWinnable: number;
  firstLost: number;
  exact: boolean;
  final: boolean;
  share: number;
  badLuck: boolean;
  played?: Step;
  better?: Hint;
};

export type Loss = {
  at: number;
  card: string;
  which: "only" | "both" | "second";
  isLowest: boolean;
  staysCovered: boolean;
  copies: Array<number>;
  holders: Array<number>;
};

export type LossSummary = {
  againstBest: "first" | "above" | "level" | "helped" | "below" | "won" | null;
  best: number;
};

export type MergeRequest = {
  games: Array<string>;
};

export type Merged = {
  next: Array<string>;
  share: number;
  imported?: Imported;
};

export type Moment = {
  kind: "mistake" | "losing_move" | "last_chance";
  at: number;
  played: Line;
  better: Line;
  finding?: Finding;
};

export type MomentRequest = {
  at: number;
};

export type Move = {
  from: string;
  to: string;
  id: number;
  card?: string;
  above?: Array<number>;
  onto?: string;
  fills?: Array<Fill>;
  automatic?: boolean;
  safe?: boolean;
};

export type Moved = {
  steps?: Array<Move>;
};

export type NamedCard = {
  id: number;
  card: string;
  where: "only" | "waste" | "alone" | "over" | "shorter" | "taller";
  other: string | null;
};

export type Notable = {
  feat: "first_win" | "first_of_grade" | "first_unaided" | "best_time" | "fewest_moves" | "best_streak" | "streak" | "day_streak" | "no_undo";
  length: number;
};

export type Nothing = {
};

export type OpenRequest = {
  variant?: string;
  number?: string;
  winnable?: boolean;
  grade?: "easy" | "medium" | "hard" | "expert" | null;
  save?: string;
  switches?: string;
  loaded?: Array<string>;
  isImported?: boolean;
  played?: number;
  link?: string;
};

export type Opened = {
  dealt?: boolean;
  alreadyOpen?: boolean;
  replay?: boolean;
  ask?: Origin;
  early?: string;
  challenged?: boolean;
  comparison?: Comparison;
  unreadable?: Refusal;
  error?: Refusal;
};

export type Options = {
  autoComplete?: boolean;
  safeHome?: boolean;
  runs?: boolean;
  offerFinish?: boolean;
  verdict?: boolean;
  hidden?: boolean;
};

export type Origin = {
  variant: string;
  deal: number | null;
  daily: string | null;
};

export type Par = {
  par: number | null;
};

export type PastGame = {
  id: string;
  deal: number | null;
  daily: string | null;
  grade: "easy" | "medium" | "hard" | "expert" | null;
  outcome: "won" | "givenUp" | "open" | "unplayed";
  at: number;
  moves: number;
  elapsed: number;
  home: number;
  mostHome: number;
  helped: boolean;
  unfinished: boolean;
};

export type PendingWrite = {
  row: Row | null;
  replaces: Array<string>;
};

export type Pick = {
  from: string;
  count?: number;
};

export type Play = {
  to: Array<string>;
  tap: string | null;
};

export type Progress = {
  endTry: Review;
  findLosingMove: LosingMove;
  habits: Nothing;
  hint: SearchProgress;
  import: Importing;
  judgeTry: Nothing;
  par: Nothing;
  preSolve: Nothing;
  review: Review;
};

export type ProgressRequest = {
  progress?: string;
};

export type ProgressSummary = {
  progress: string;
  unreadableProgress?: Refusal;
  solved: number;
  stars: number;
  level: "easy" | "medium" | "hard" | "expert";
  solvedToday: boolean;
  lesson: number | null;
  rivals: Record<string, Rival>;
};

export type Puzzle = {
  number: number;
  link: string;
  grade: "easy" | "medium" | "hard" | "expert";
  date: string | null;
  theme: string | null;
  idea: Idea | null;
};

export type PuzzleHint = {
  stage: "aim" | "card" | "move" | "back";
  places: Array<string>;
  tops: Array<NamedCard>;
  move?: Step;
};

export type PuzzleList = {
  improvable: Array<ListedPuzzle>;
  untried: Array<ListedPuzzle>;
  perfect: Array<ListedPuzzle>;
};

export type PuzzleListRequest = {
  progress?: string;
  grade?: "easy" | "medium" | "hard" | "expert";
  theme?: string;
};

export type PuzzleRequest = {
  progress?: string;
  number?: number;
  date?: string;
  theme?: string;
};

export type Records = {
  totals: Totals;
  grades: Record<"easy" | "medium" | "hard" | "expert", Totals>;
  games: Array<PastGame>;
  gameCount: number;
  unreadableCount: number;
  isWhole: boolean;
};

export type RecordsRequest = {
  variant: string;
  count: number;
};

export type Refusal = {
  code: string;
  values: Record<string, string | number>;
};

export type RelatedCard = {
  id: number;
  card: string;
  place: string;
  depth: number;
  relation: "twin" | "neighbour";
};

export type RelatedCards = {
  related: Array<RelatedCard>;
  inStock: Array<string>;
};

export type Requests = {
  cancel: Nothing;
  catalogue: Nothing;
  clear: Nothing;
  daily: DailyRequest;
  dailyResults: DailyResultsRequest;
  deal: DealRequest;
  delete: GameRequest;
  draw: Nothing;
  endPuzzle: Nothing;
  endReview: Nothing;
  endTry: Nothing;
  export: ExportRequest;
  exportGames: Games;
  findLosingMove: Nothing;
  finish: Nothing;
  habits: HabitsRequest;
  hint: HintRequest;
  import: Nothing;
  importPart: FilePart;
  judgeTry: JudgeRequest;
  lesson: LessonRequest;
  link: LinkRequest;
  listUnreadable: Nothing;
  lossSummary: Nothing;
  merge: MergeRequest;
  move: Drop;
  open: OpenRequest;
  par: Nothing;
  playAgain: GameRequest;
  playOn: Nothing;
  playVariant: DealRequest;
  preSolve: Nothing;
  progress: ProgressRequest;
  puzzle: PuzzleRequest;
  puzzleHint: Nothing;
  puzzleList: PuzzleListRequest;
  records: RecordsRequest;
  redo: Nothing;
  refresh: Nothing;
  relatedCards: CardRequest;
  restart: Nothing;
  resume: GameRequest;
  review: ReviewRequest;
  rewind: CursorRequest;
  seek: CursorRequest;
  sendHome: Nothing;
  share: Nothing;
  showBetter: ShowRequest;
  solverMove: Nothing;
  stopWatching: Nothing;
  sync: SyncRequest;
  tap: Pick;
  try: MomentRequest;
  undo: Nothing;
  undoSwitch: Nothing;
  variantRecords: Nothing;
  watch: Nothing;
  winSummary: Nothing;
};

export type Result = {
  moves: number;
  elapsed: number;
  helped: boolean;
  borrowed?: boolean;
};

export type Results = {
  endTry: Review;
  findLosingMove: LosingMove;
  habits: Nothing;
  hint: Hint;
  import: Checked;
  judgeTry: TryResult;
  par: Par;
  preSolve: Nothing;
  review: Review;
};

export type Review = {
  findings: LosingMove;
  moments: Array<Moment> | null;
  losses: Array<Loss>;
  strengths: Array<Strength>;
  won: boolean;
  share: number;
};

export type ReviewRequest = {
  game?: string;
  line?: number;
  id?: string;
  cursor?: number;
};

export type Rival = {
  moves: number;
  elapsed: number;
  helped: boolean;
};

export type Row = {
  id: string;
  summary?: Record<string, unknown>;
  save?: string;
};

export type RowIds = {
  rowIds: Array<string>;
};

export type SearchProgress = {
  meanwhile?: Hint;
};

export type Shared = {
  links: Links;
  win: Result | null;
};

export type ShowRequest = {
  at: number;
  made: number;
};

export type Slip = {
  kind: "covered_waste" | "needless_draw" | "covered" | "spent_space" | "no_nearer";
  card: string;
  onto: string;
};

export type Step = {
  from: string;
  to: string;
  id: number;
  card?: string;
  above?: Array<number>;
  onto?: string;
  fills?: Array<Fill>;
  automatic?: boolean;
  safe?: boolean;
  count: number;
  goes: "draw" | "row" | "home" | "empty" | "onto";
  what?: NamedCard;
  parent?: NamedCard;
};

export type StepUp = {
  variant: string;
  grade: "easy" | "medium" | "hard" | "expert";
};

export type Stored = {
  rows: Array<Row>;
  removed: Array<string>;
  more?: boolean;
  failed?: boolean;
};

export type Strength = {
  kind: "sound_draws" | "low_cards_dug" | "piles_emptied";
  done: number;
  outOf: number;
};

export type Summary = {
  deals: number;
  winnable: number;
  lost: number;
  unknown: number;
  low: number;
  high: number;
  isBrief?: boolean;
};

export type Surveys = {
  catalogue: Record<string, Summary>;
};

export type SyncRequest = {
  stored?: Stored;
};

export type Synced = {
  more: boolean;
};

export type Totals = {
  played: number;
  won: number;
  unaided: number;
  rate: number | null;
  streak: number;
  bestStreak: number;
  bestTime: number | null;
  fewestMoves: number | null;
  averageTime: number | null;
  averageMoves: number | null;
  bestHome: number | null;
  averageHome: number | null;
};

export type TryResult = {
  outcome: "open" | "solved" | "missed" | "lost" | "unknown";
  gains: Gains;
};

export type Undone = {
  undone: "move" | "restart" | "game";
};

export type UpdateFields = {
  caughtUp?: boolean;
  gaveUp?: boolean;
  isImported?: boolean;
  isLatest?: boolean;
  loaded: Array<string>;
  replayLink?: string;
  save: string;
  switches: string;
  writes: Array<PendingWrite>;
};

export type VariantRecord = {
  played: number;
  won: number;
  inProgress: boolean;
};

export type VariantRecords = {
  variants: Record<string, VariantRecord>;
};

export type View = {
  variant: string;
  deal: number | null;
  daily: string | null;
  id: string;
  mode: "playing" | "watching" | "reviewing" | "trying" | "puzzling";
  commands: Array<string>;
  grade: "easy" | "medium" | "hard" | "expert" | null;
  state: "playing" | "won" | "stuck";
  blocked: boolean;
  piles: Array<string>;
  foundations: Array<string>;
  places: Record<string, Array<[number] | [number, string] | [number, string, boolean]>>;
  runsMove: boolean;
  plays: Record<string, Array<Play>>;
  unseen: Record<string, number>;
  moves: number;
  length: number;
  elapsed: number;
  inProgress: boolean;
  isTimed: boolean;
  helped: boolean;
  undo: "move" | "restart" | "game" | null;
  win: Result | null;
  lines: Array<GameLine>;
  canRewind?: boolean;
  exercise?: Exercise;
  finish?: boolean;
  safe?: number;
  verdict?: "winnable" | "lost" | "unknown" | "thinking";
};

export type WinSummary = {
  earned: boolean;
  notable: Array<Notable>;
  stepUp: StepUp | null;
};
