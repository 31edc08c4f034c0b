//! A diagnostic as a compiler shows it.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Patch, Renderer, Snippet};

use crate::diagnostic::{Excerpt, FileDiagnostic, Label};
use crate::language::{Language, say};
use crate::text;

/// A report shows this many lines of an edit.
const MAX_NEW_LINES: usize = 12;

/// One diagnostic, with its line and its notes, without a final line end.
pub(crate) fn render_diagnostic(entry: FileDiagnostic<'_>, has_colour: bool) -> String {
    render(entry, has_colour, MAX_NEW_LINES)
}

/// Like [`render_diagnostic`], for a person who has to confirm every line of the edit.
pub(crate) fn render_with_whole_edit(entry: FileDiagnostic<'_>, has_colour: bool) -> String {
    render(entry, has_colour, usize::MAX)
}

fn render(entry: FileDiagnostic<'_>, has_colour: bool, max_new_lines: usize) -> String {
    let diagnostic = entry.diagnostic;
    let level = if diagnostic.is_error() { Level::ERROR } else { Level::WARNING };
    let level = level.with_name(diagnostic.severity.in_words(diagnostic.language));
    let help = Level::HELP.with_name(say!(diagnostic.language, "help"));
    let note = Level::NOTE.with_name(say!(diagnostic.language, "note"));
    let title = level.primary_title(&diagnostic.message).id(diagnostic.code.name());
    let file = text::printable(entry.file);
    let mut main = Group::with_title(title);
    let related = diagnostic.related.iter().map(|label| (label, AnnotationKind::Context));
    for (label, kind) in [(&diagnostic.at, AnnotationKind::Primary)].into_iter().chain(related) {
        let (snippet, marked) = snippet(label);
        let remark = Some(label.remark.as_str()).filter(|remark| !remark.is_empty());
        main = match label.excerpt.text.as_str() {
            "" => main.element(Origin::path(&*file)),
            _ => main.element(snippet.path(&*file).annotation(kind.span(marked).label(remark))),
        };
    }
    main = main.elements(diagnostic.advice.iter().map(|advice| help.clone().message(advice)));
    main = main.elements(diagnostic.notes.iter().map(|line| note.clone().message(line)));
    main = main.elements(diagnostic.help.iter().map(|line| help.clone().message(line)));
    if !diagnostic.causes_in_words.is_empty() {
        main = main.element(help.clone().message(diagnostic.causes_in_words.join("\n")));
    }
    let mut new_lines = String::new();
    let fix = diagnostic.fix.as_ref().map(|fix| {
        let (snippet, marked) = snippet(&fix.at);
        let lines: Vec<_> =
            fix.text.replace("\r\n", "\n").split(['\n', '\r']).map(|line| text::printable(line).into_owned()).collect();
        let title = help.clone().secondary_title(&fix.at.remark);
        if fix.at.start.line == fix.at.end.line {
            return title.element(snippet.patch(Patch::new(marked, lines.join("\n"))));
        }
        new_lines = numbered(&lines, fix.at.start.line, max_new_lines, diagnostic.language);
        Group::with_title(title)
    });
    let groups: Vec<_> = [main].into_iter().chain(fix).collect();
    let renderer = if has_colour { Renderer::styled() } else { Renderer::plain() };
    let labels = [&diagnostic.at].into_iter().chain(&diagnostic.related);
    labels.fold(renderer.render(&groups), |rendered, label| correct_column(rendered, &file, label)) + &new_lines
}

/// The new lines of an edit that replaces several. Only the first of the old ones is at hand to compare them with.
fn numbered(lines: &[String], first: u64, max_lines: usize, language: Language) -> String {
    let count = lines.len().saturating_sub(max_lines);
    let width = (first + (lines.len() - count) as u64 - 1).to_string().len();
    let shown = (first..)
        .zip(lines)
        .take(max_lines)
        .map(|(number, line)| format!("\n{}", format!("{number:width$} + {line}").trim_end()));
    shown.chain((count > 0).then(|| format!("\n{}", say!(language, "more-lines", count)))).collect()
}

/// The renderer counts a column within the excerpt, which is less than the real one where a long line was cut.
fn correct_column(rendered: String, file: &str, label: &Label) -> String {
    let counted = 1 + label.excerpt.text[..label.excerpt.marked.start].chars().count() as u64;
    let place = |column: u64| format!("{file}:{}:{column}\n", label.start.line);
    if counted == label.start.column {
        rendered
    } else {
        rendered.replacen(&place(counted), &place(label.start.column), 1)
    }
}

/// A label's line with nothing in it that a terminal would act on, and the bytes of it that are marked.
fn snippet<'a, T: Clone>(label: &Label) -> (Snippet<'a, T>, Range<usize>) {
    let Excerpt { text: line, marked } = &label.excerpt;
    let shown = |part: &str| text::printable(&part.replace(['\t', '\u{FEFF}'], " ")).into_owned();
    let parts = [&line[..marked.start], &line[marked.clone()], &line[marked.end..]].map(shown);
    let marked = parts[0].len()..parts[0].len() + parts[1].len();
    (Snippet::source(parts.concat()).line_start(label.start.line as usize), marked)
}
