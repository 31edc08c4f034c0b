//! The messages of each language. A catalogue is parsed only when its first message is needed.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::{Argument, Language, polish};

macro_rules! sources {
    ($folder:literal) => {
        &[
            include_str!(concat!($folder, "/words.ftl")),
            include_str!(concat!($folder, "/diagnostics.ftl")),
            include_str!(concat!($folder, "/logs.ftl")),
            include_str!(concat!($folder, "/engines.ftl")),
            include_str!(concat!($folder, "/commands.ftl")),
            include_str!(concat!($folder, "/record.ftl")),
            include_str!(concat!($folder, "/rules.ftl")),
            include_str!(concat!($folder, "/stats.ftl")),
            include_str!(concat!($folder, "/view.ftl")),
            include_str!(concat!($folder, "/analysis.ftl")),
            include_str!(concat!($folder, "/app.ftl")),
        ]
    };
}

pub(super) fn sources(language: Language) -> &'static [&'static str] {
    match language {
        Language::English => sources!("en"),
        Language::Polish => sources!("pl"),
    }
}

fn load(language: Language) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
    // The marks that isolate an argument would show in a terminal, and break a pasted line.
    bundle.set_use_isolating(false);
    bundle.add_function("GENITIVE", polish::genitive).ok();
    for source in sources(language) {
        let resource = FluentResource::try_new((*source).to_owned()).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(resource);
    }
    bundle
}

fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| load(Language::English));
    static POLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| load(Language::Polish));
    match language {
        Language::English => &ENGLISH,
        Language::Polish => &POLISH,
    }
}

type Arguments<'a> = &'a [(&'a str, &'a dyn Argument)];

/// Tests check that no message and no argument is missing. If one were, its name would be shown in its place.
pub(super) fn format(language: Language, id: &str, arguments: Arguments<'_>) -> String {
    let (bundle, mut errors) = (bundle(language), Vec::new());
    let pattern = bundle.get_message(id).and_then(|message| message.value());
    let text =
        pattern.map(|pattern| bundle.format_pattern(pattern, Some(&values(arguments)), &mut errors).into_owned());
    debug_assert!(text.is_some() && errors.is_empty(), "{id}: {errors:?}");
    text.unwrap_or_else(|| id.to_owned())
}

pub(super) fn format_attributes(language: Language, id: &str, arguments: Arguments<'_>) -> Vec<(&'static str, String)> {
    let (bundle, values) = (bundle(language), values(arguments));
    let attributes = bundle.get_message(id).into_iter().flat_map(|message| message.attributes());
    let text = |pattern| bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned();
    attributes.map(|attribute| (attribute.id(), text(attribute.value()))).collect()
}

fn values(arguments: Arguments<'_>) -> FluentArgs<'_> {
    arguments.iter().map(|(name, argument)| (*name, argument.value())).collect()
}
