// The requests that the library answers, and its answers. The other side is `src/app` in the main crate.

export interface Palette {
  solid: string;
  tint: string;
  text: string;
  dark: string;
}

export interface Seat {
  seat: number;
  /** The player's name, or else the colour. */
  name: string;
  /** The colour with the name. */
  title: string;
  letter: string;
  palette: Palette;
}

export interface Player extends Seat {
  isDue: boolean;
  isRacing: boolean;
  place: number | null;
}

/** In the units of the board's SVG. */
export type Point = [x: number, y: number];

export interface Field {
  name: string;
  at: Point;
}

export interface RulesInWords {
  preset: string;
  houseRules: string[];
}

export interface Rules extends RulesInWords {
  presets: string[];
  colours: Seat[];
  seats: number;
}

export interface Setting {
  name: string;
  values: { words: string; isChosen?: boolean; rules?: string; obstacle?: string }[];
}

export interface NewSeat {
  colour: number;
  plays: boolean;
  name: string;
}

export type Action =
  | { kind: "show" | "end" | "undo" }
  | { kind: "fields" | "leave"; seat: number }
  | { kind: "opening"; totals: [seat: number, total: number][] }
  | { kind: "roll"; seat: number; die: number; choice?: number }
  | { kind: "move"; seat: number; die: number; fields: [from: string, to: string] | null; stands: boolean }
  | { kind: "comment"; text: string }
  | { kind: "stop"; places: number[] };

export interface Scoresheet extends RulesInWords {
  text: string;
  end: {
    board: string;
    caption: string;
    comment: string | null;
    outcome: string | null;
    choices: { words: string; points: Point[] }[];
    lastRoll: { seat: number; die: number | null } | null;
  };
  players: Player[];
  rolls: number;
  canUndo: boolean;
  isOver: boolean;
  ranksByProgress: boolean;
  rollsAgain: boolean;
  try: number | null;
  /** Only after the action `fields`. */
  fields?: { pawns: Field[]; way: Field[] };
  /** Only after a `move` that was not noted. */
  breach?: { message: string; canStand: boolean };
}

export interface Source {
  text: string;
  name: string;
  rules: string;
}

export type DiagnosticId = [verdict: number, index: number];
/** Both count from 1, and a column counts Unicode characters. */
export type Place = [line: number, column: number];

export interface Diagnostic {
  id: DiagnosticId;
  code: string;
  isError: boolean;
  message: string;
  start: Place;
  end: Place;
}

export interface GameSummary {
  number: number;
  players: string[];
  winner: string | null;
  rolls: number;
  isValid: boolean;
  hasResult: boolean;
}

export interface Report {
  isRecord: boolean;
  isValid: boolean;
  errors: number;
  warnings: number;
  diagnostics: Diagnostic[];
  games: GameSummary[];
  /** The text of `stats --format json`, if there are several games. */
  stats: string | null;
  preset: string | null;
  houseRules: string[];
  /** `brokenPreset` is the chosen or the default one, if the log is valid only under rules that were guessed. */
  detection: { isRead: boolean; profile: string; brokenPreset: string | null } | null;
}

export type Question =
  | { kind: "check" }
  | { kind: "diagnostic"; id: DiagnosticId }
  | { kind: "repair"; id: DiagnosticId; repair: number }
  | { kind: "page"; game: number; analyse: boolean }
  | { kind: "record" }
  | { kind: "json" };

export interface QuestionAnswers {
  check: Report;
  diagnostic: { board: string | null; notes: string[]; repairs: { words: string; line: number; excerpt: string }[] };
  repair: string;
  page: string;
  record: string;
  json: string;
}

export type Request =
  | { kind: "message"; id: string; arguments: Record<string, string | number> }
  | { kind: "dice" }
  | { kind: "rules"; rules: string }
  | { kind: "settings"; rules: string }
  | { kind: "new-game"; rules: string; date: string; seats: NewSeat[] }
  | { kind: "score"; text: string; action: Action; hasNumbers: boolean };

export interface Answers {
  message: string;
  dice: string[];
  rules: Rules;
  settings: Setting[];
  "new-game": string;
  score: Scoresheet;
}

export interface Progress {
  step: string;
  /** From 0 to 1, if it is known. */
  done: number | undefined;
}

export type ToWorker = { module: WebAssembly.Module } | { language: string; request: string };
export type FromWorker = { progress: Progress } | { reply: string } | { failure: string };

/** An error whose message is for the user. */
export class Refusal extends Error {}

/** Half of a surrogate pair is no character, and the library would refuse a request that has one. */
export function writeRequest(request: Request | { kind: "text"; source: Source; question: Question }): string {
  return JSON.stringify(request, (_, value) => (typeof value === "string" ? value.toWellFormed() : value));
}

export function readReply<Answer>(reply: string): Answer {
  const parsed: { answer: Answer } | { refusal: string } = JSON.parse(reply);
  if ("refusal" in parsed) throw new Refusal(parsed.refusal);
  return parsed.answer;
}
