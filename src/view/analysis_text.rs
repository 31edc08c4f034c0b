//! An analysis for people, in 80 columns. Colour only repeats what the characters say.

use annotate_snippets::renderer::Style;
use unicode_width::UnicodeWidthStr;

use super::commentary::{Commentary, percent};
use super::seat_style;
use super::text_fit::wrapped;
use crate::analysis::game::{AnalysedStep, StepKind};
use crate::engine::Seat;
use crate::language::say;
use crate::referee::JudgedGame;
use crate::text;
use crate::text_table::{TextColumn, table};

const COLUMNS: usize = 80;
const NAME_COLUMNS: usize = 22;
const CHART_COLUMNS: usize = 50;
/// A player's chart is two lines high, in eighths of a line.
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub(crate) fn analysis_text(game: JudgedGame<'_>, commentary: Commentary<'_>, has_colour: bool) -> String {
    let Commentary { replay, analysis, language } = commentary;
    let paint = |text: &str, style: Style| if has_colour { format!("{style}{text}{style:#}") } else { text.to_owned() };
    let bold = |text: &str| paint(text, Style::new().bold());
    let title = say!(language, "analysis-title", file = text::printable(game.file), number = game.number);
    let mut report = format!("{} · {}\n", bold(&title), replay.rules());
    if !game.verdict.is_valid {
        report += &paragraph(&say!(language, "analysis-invalid"), "");
    }

    let mut heading = say!(language, "analysis-chance", place = analysis.steps[0].place);
    if let Some((first, last)) = analysis.rolls.first().zip(analysis.first_race_rolls().last()) {
        heading = say!(language, "analysis-turns", heading, first = first.roll.turn, last = last.roll.turn);
    }
    report += &format!("\n{}\n{}", bold(&heading), chart(commentary, paint));

    if !analysis.rolls.is_empty() {
        let rows = commentary.table();
        let cells = |column: usize| rows[1..].iter().map(move |row| row[column].clone());
        let mut columns = vec![TextColumn::left(&rows[0][0], cells(0).map(shortened))];
        columns.extend((1..rows[0].len()).map(|column| TextColumn::right(&rows[0][column], cells(column))));
        report += &format!("\n{}{}", table(&columns), paragraph(&say!(language, "analysis-table-note"), ""));
    }
    for (heading, highlights) in commentary.highlights() {
        report += &format!("\n{}\n", bold(&heading));
        for (number, highlight) in (1..).zip(highlights) {
            report += &paragraph(&highlight.headline, &format!(" {number}. "));
            report += &paragraph(&highlight.remarks, "    ");
        }
    }
    report.extend(commentary.conclusion().map(|sentence| format!("\n{}", paragraph(&sentence, ""))));
    report
}

/// Each player's chance in the first race, and below it the turning points by number.
fn chart(commentary: Commentary<'_>, paint: impl Fn(&str, Style) -> String) -> String {
    let (seating, race) = (&commentary.replay.seating, commentary.analysis.steps_until_first_finish());
    let steps = &race[1..];
    let count = steps.len().min(CHART_COLUMNS);
    let columns: Vec<_> =
        (0..count).map(|at| &steps[at * steps.len() / count..(at + 1) * steps.len() / count]).collect();
    let name = |seat| shortened(commentary.player(seat));
    let indent = " ".repeat(seating.players.iter().map(|seat| name(seat).width()).max().unwrap_or(0));
    let mut lines = Vec::new();
    for seat in seating.players.iter() {
        let padded = name(seat) + &indent[name(seat).width()..];
        let end = percent(race[race.len() - 1].chances[seat]);
        let style = seat_style::seat_styles(seating)[seat].foreground();
        if steps.is_empty() {
            lines.push(format!("{padded} {end:>4}"));
        } else {
            lines.push(format!("{padded} │{}", paint(bars(&columns, seat, 1).trim_end(), style)));
            lines.push(format!("{indent} └{} {end:>4}", paint(&bars(&columns, seat, 0), style)));
        }
    }
    // The number of each turning point is printed below its column, or in the next that is free.
    let (mut numbers, mut next) = (String::new(), '1'..='9');
    for (column, steps) in columns.iter().enumerate() {
        for step in *steps {
            if matches!(step.kind, StepKind::Roll(index) if commentary.analysis.rolls[index].is_turning_point) {
                numbers = format!("{numbers:column$}");
                numbers.extend(next.next());
            }
        }
    }
    lines.extend((!numbers.is_empty()).then(|| format!("{indent}  {numbers}")));
    lines.join("\n") + "\n"
}

/// One line of a player's chart, counted from the lowest. Any chance above zero shows.
fn bars(columns: &[&[AnalysedStep]], seat: Seat, line: usize) -> String {
    let bar = |steps: &&[AnalysedStep]| {
        let chance = steps.last().map_or(0.0, |step| step.chances[seat]);
        let eighths = ((chance * 16.0).round() as usize).max(usize::from(chance > 0.0));
        EIGHTHS[eighths.saturating_sub(8 * line).min(8)]
    };
    columns.iter().map(bar).collect()
}

fn shortened(mut name: String) -> String {
    if name.width() > NAME_COLUMNS {
        while name.width() >= NAME_COLUMNS && name.pop().is_some() {}
        name.push('…');
    }
    name
}

/// Wrapped lines. The first begins with `prefix`, and the others are indented as far.
fn paragraph(text: &str, prefix: &str) -> String {
    let lines: Vec<_> = wrapped(text, COLUMNS - prefix.len()).collect();
    format!("{prefix}{}\n", lines.join(&format!("\n{}", " ".repeat(prefix.len()))))
}
