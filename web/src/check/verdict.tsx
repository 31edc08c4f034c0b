// The verdict on a whole text, and how a log was read.

import { useMemo } from "preact/hooks";
import { say } from "../language.ts";
import { ProgressBar } from "../parts/progress-bar.tsx";
import { Message, RulesSummary } from "../parts/words.tsx";
import { ask } from "../referee/local.ts";
import type { Report } from "../referee/protocol.ts";
import type { Pending } from "../referee/use-answer.ts";
import { PresetOptions } from "../score/rules-picker.tsx";
import { type Game, saveGame } from "../storage/games.ts";

function verdictWords({ isValid, detection }: Report): string {
  if (!isValid) return say("invalid");
  if (!detection) return say("valid");
  const name = detection.brokenPreset;
  return name ? say("fits-guessed-rules", { rules: say("preset", { name }) }) : say("valid-by-these-rules");
}

function tone(report: Report | undefined): string {
  if (!report?.isValid) return "error";
  return report.detection?.brokenPreset ? "warning" : "good";
}

function summary(report: Report): string {
  const { games, errors, warnings } = report;
  const counts = [
    games.length > 1 && say("summary-games", { count: games.length }),
    errors > 0 && say("summary-errors", { count: errors }),
    warnings > 0 && say("summary-warnings", { count: warnings }),
  ];
  return [verdictWords(report), ...counts].filter(Boolean).join(" · ");
}

/** While a changed text is checked, the old verdict stays for a moment, and then the progress covers it. */
export function Verdict({ checked: { answer, error, isCurrent, progress } }: { checked: Pending<Report> }) {
  const look = `summary ${tone(answer)}`;
  const words = <Message text={answer ? summary(answer) : (error ?? "")} />;
  return (
    <div class="verdict">
      <div role="status">{isCurrent && <p class={look}>{words}</p>}</div>
      {!isCurrent && answer && (
        <div class={look} aria-hidden="true">
          {words}
        </div>
      )}
      {!isCurrent && <ProgressBar progress={progress} />}
    </div>
  );
}

export function LogReading({ game, report }: { game: Game; report: Report }) {
  const { presets } = useMemo(() => ask({ kind: "rules", rules: "" }), []);
  const { detection, preset, houseRules } = report;
  return (
    <div class="card log-reading">
      {detection && <p>{detection.isRead ? say("log-read") : say("log-not-read")}</p>}
      {preset && detection?.isRead !== false && <RulesSummary preset={preset} houseRules={houseRules} />}
      <label>
        {say("log-rules")}
        <select value={game.rules} onChange={({ currentTarget }) => saveGame({ ...game, rules: currentTarget.value })}>
          <option value="">{say("rules-unstated")}</option>
          <PresetOptions presets={presets} />
        </select>
      </label>
      {detection?.profile && (
        <details>
          <summary>{say("profile")}</summary>
          <pre lang="en">{detection.profile}</pre>
        </details>
      )}
    </div>
  );
}
