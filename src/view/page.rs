//! A game as one HTML page. Its script knows no rules: it is handed everything that each moment shows.

use std::{fmt, io};

use askama::Template;
use serde_json::{Value, json};

use super::app_parts::seat_json;
use super::board_svg::{BoardSvg, FieldLabels};
use super::captions;
use super::commentary::percent;
use super::layout::{Arrangement, BoardLayout};
use super::pawns::{self, DrawnPawn};
use super::point::{Point, pixels};
use super::timeline::{JumpTarget, Moment, MomentKind, Timeline};
use crate::engine::{Die, Position, Rules, Seat};
use crate::language::say;
use crate::referee::TableEvent;
use crate::text;

/// The pips of each face of a die, as an SVG path in a square from -20 to 20.
pub(crate) const PIPS: [&str; 6] = [
    "M0 0h0",
    "M-9 9h0M9 -9h0",
    "M-9 9h0M0 0h0M9 -9h0",
    "M-9 9h0M9 -9h0M-9 -9h0M9 9h0",
    "M-9 9h0M9 -9h0M-9 -9h0M9 9h0M0 0h0",
    "M-9 9h0M9 -9h0M-9 -9h0M9 9h0M-9 0h0M9 0h0",
];

const STYLES: [&str; 3] =
    [include_str!("templates/theme.css"), include_str!("templates/page.css"), include_str!("templates/layout.css")];
const SCRIPTS: [&str; 4] = [
    include_str!("templates/address.js"),
    include_str!("templates/chart.js"),
    include_str!("templates/moves.js"),
    include_str!("templates/page.js"),
];

#[derive(Template)]
#[template(path = "page.html", config = "src/view/askama.toml")]
struct Page<'a> {
    timeline: &'a Timeline<'a>,
    is_valid: bool,
    /// How many errors and warnings the game has, if any.
    counts: String,
    board_svg: BoardSvg<'a>,
    game: String,
    moments: MomentsJson<'a>,
}

impl Page<'_> {
    /// A message that has no arguments, for the template.
    fn word(&self, id: &str) -> String {
        self.timeline.language.message(id, &[])
    }

    /// The index of the moment that shows a roll of the analysis.
    fn moment_of_roll(&self, roll: &usize) -> usize {
        (0..=self.timeline.last()).filter(|&at| self.timeline.moments[at].analysis.is_some()).nth(*roll).unwrap_or(0)
    }
}

/// Writes the page of a game, which opens at the moment `opens_at`.
pub(crate) fn write_page(
    out: &mut impl io::Write,
    timeline: &Timeline<'_>,
    opens_at: usize,
    has_numbers: bool,
) -> io::Result<()> {
    let layout = BoardLayout::new(timeline.replay.rules(), Arrangement::Star);
    let errors = timeline.moments.iter().filter(|moment| moment.is_error()).count();
    let warnings = timeline.find_all(JumpTarget::Diagnostic).count() - errors;
    let counts = [
        (errors > 0).then(|| say!(timeline.language, "errors", count = errors)),
        (warnings > 0).then(|| say!(timeline.language, "warnings", count = warnings)),
    ];
    let page = Page {
        timeline,
        is_valid: errors == 0,
        counts: timeline.language.all_of(counts.into_iter().flatten()),
        board_svg: BoardSvg::new(&layout, timeline, 0, FieldLabels::Both),
        game: script_text(&game_json(timeline, opens_at, has_numbers)),
        moments: MomentsJson { timeline, layout: &layout },
    };
    page.write_into(out)?;
    writeln!(out)
}

/// The page of a game, which opens at its start.
pub(crate) fn page_html(timeline: &Timeline<'_>) -> String {
    let mut bytes = Vec::new();
    write_page(&mut bytes, timeline, 0, false).expect("writing to memory does not fail");
    String::from_utf8(bytes).expect("a page is UTF-8")
}

/// JSON that cannot end its `script` element.
fn script_text(value: &Value) -> String {
    value.to_string().replace('<', "\\u003c")
}

fn game_json(timeline: &Timeline<'_>, opens_at: usize, has_numbers: bool) -> Value {
    let language = timeline.language;
    let player = |seat: Seat| {
        let place = (1..).zip(&timeline.places).find(|(_, (ranked, _))| *ranked == seat);
        let left_at = timeline
            .moments
            .iter()
            .position(|moment| matches!(moment.kind, MomentKind::Event(&TableEvent::Left(who)) if who == seat));
        let mut player = seat_json(&timeline.seating, seat);
        player["place"] =
            json!(place.map(|(place, (_, at))| json!({"text": captions::ordinal(place, language), "since": at})));
        player["leftAt"] = json!(left_at.filter(|_| !timeline.replay.end.has_finished(seat)));
        player
    };
    let all = |target| timeline.find_all(target).collect::<Vec<_>>();
    let progress_levels = [say!(language, "chart-yard"), say!(language, "chart-half"), say!(language, "chart-home")];
    json!({
        "players": timeline.seating.players.iter().map(player).collect::<Vec<_>>(),
        "pips": PIPS,
        "leftText": say!(language, "page-left"),
        "opensAt": opens_at,
        "hasNumbers": has_numbers,
        "progressHeading": say!(language, "chart-heading"),
        "progressLevels": progress_levels,
        "chanceHeadings": (1..=Seat::MAX).map(|place| say!(language, "analysis-chance", place)).collect::<Vec<_>>(),
        "playLabels": [say!(language, "page-play"), say!(language, "page-pause")],
        "turnEnds": all(JumpTarget::TurnEnd),
        "captures": all(JumpTarget::Capture),
        "diagnostics": all(JumpTarget::Diagnostic),
        "turningPoints": all(JumpTarget::TurningPoint),
        "mistakes": all(JumpTarget::Mistake),
    })
}

/// Every moment, as a JSON array. They are nearly all of a page, so each is written as soon as it is drawn.
struct MomentsJson<'a> {
    timeline: &'a Timeline<'a>,
    layout: &'a BoardLayout,
}

impl MomentsJson<'_> {
    /// The offsets of the number plates that are not at the bottom left corner of their fields.
    fn moved_plates(&self, drawn: &[DrawnPawn], marked: &[usize]) -> Value {
        let offset = |(field, at): (usize, Point)| (field.to_string(), (at - self.layout.fields[field].at).to_string());
        pawns::plates(self.layout, drawn, marked).into_iter().map(offset).filter(|(_, at)| at != "-25 25").collect()
    }
}

impl fmt::Display for MomentsJson<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut before = Vec::new();
        for (at, moment) in self.timeline.moments.iter().enumerate() {
            let drawn = pawns::drawn_pawns(self.layout, &moment.scene);
            let changed = drawn.iter().enumerate().filter(|&(index, pawn)| before.get(index) != Some(pawn));
            let mut json = moment_json(self.timeline, at, moment);
            json["pawns"] = changed.map(pawn_json).collect();
            let overlay = moment.overlay().paths(self.layout, &moment.scene);
            json["plates"] = self.moved_plates(&drawn, &overlay.fields);
            json["overlay"] = json!(overlay);
            drop_empty_members(&mut json);
            write!(f, "{}{}", if at == 0 { "[" } else { "," }, script_text(&json))?;
            before = drawn;
        }
        f.write_str("]")
    }
}

fn moment_json(timeline: &Timeline<'_>, at: usize, moment: &Moment<'_>) -> Value {
    let players = || timeline.seating.players.iter();
    let mover = moment.scene.last_move().map(|made| made.seat);
    json!({
        "turn": moment.turn,
        "heading": timeline.heading(at),
        "caption": timeline.caption(at),
        "entry": timeline.written(moment).or_else(|| timeline.list_entry(moment)),
        "comments": captions::comment_lines(moment.comment).collect::<Vec<_>>(),
        "isGuess": moment.is_guess,
        "progress": players().map(|seat| progress(timeline.replay.rules(), &moment.scene.position, seat)).collect::<Vec<_>>(),
        "mover": players().position(|seat| Some(seat) == mover),
        "roll": moment.roll().map(|roll| json!({
            "player": players().position(|seat| seat == roll.seat),
            "die": roll.die.map(Die::pips),
        })),
        "diagnostic": moment.diagnostic().map(|diagnostic| json!({
            "severity": diagnostic.severity.to_string(),
            "details": timeline.details(diagnostic),
            "legal": timeline.legal_moves(at),
        })),
        "analysis": moment.step.map(|step| json!({
            "place": step.place,
            "chances": players().map(|seat| (1000.0 * f64::from(step.chances[seat])).round() / 10.0).collect::<Vec<_>>(),
            "texts": players().map(|seat| percent(step.chances[seat])).collect::<Vec<_>>(),
            "remarks": timeline.remarks(at).join(" "),
            "choices": timeline.commentary().zip(moment.analysis).and_then(|(commentary, roll)| commentary.choices(roll)),
        })),
    })
}

/// An array, for the sake of the page's size. `showBoard` in the script names its items.
fn pawn_json((index, pawn): (usize, &DrawnPawn)) -> Value {
    let [x, y, count_x, count_y] = [pawn.at.x, pawn.at.y, pawn.count_at.x, pawn.count_at.y].map(pixels);
    json!([index, x, y, (pawn.size * 100.0) as u8, pawn.pile, pawn.ring, count_x, count_y, pawn.field])
}

/// Keeps the page small. The script has a default for each member that can be empty.
fn drop_empty_members(value: &mut Value) {
    if let Some(members) = value.as_object_mut() {
        members.retain(|_, member| {
            drop_empty_members(member);
            ![json!(null), json!(false), json!(""), json!([]), json!({})].contains(member)
        });
    }
}

/// The share of the way that a player's pawns have come, in per cent. Only the leading ones count if fewer win.
fn progress(rules: &Rules, position: &Position, seat: Seat) -> u32 {
    let goal = rules.goal_step();
    let mut steps: Vec<_> = position.pawns(seat).map(|(_, step)| u32::from(step.min(goal).count())).collect();
    steps.sort_unstable();
    let needed = rules.pawns_to_win();
    100 * steps.iter().rev().take(needed).sum::<u32>() / (u32::from(goal.0) * needed as u32)
}
