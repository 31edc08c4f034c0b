//! A message that is chosen but not yet formatted, because the players' names or the language are known only later.

use fluent_bundle::FluentValue;

use super::Argument;
use crate::engine::{Field, Seat, SeatSet};

/// In a catalogue it may have the attributes `remark`, `note` and `help`, which a diagnostic shows with it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Message {
    pub id: &'static str,
    pub arguments: Vec<(&'static str, Value)>,
    /// Further attributes, for those that it has only in some cases.
    pub attributes: Vec<(&'static str, Message)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Plain(FluentValue<'static>),
    Player(Seat),
    /// Listed with "and", each with both name and colour.
    Players(SeatSet),
    /// A field of this seat's pawn.
    Field(Seat, Field),
    Message(Message),
}

/// Makes a [`Message`]: `message!("must-move", who = seat, die)`.
macro_rules! message {
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::Message {
            id: $id,
            arguments: vec![$((stringify!($name), $crate::language::say!(@ $name $(= $value)?).into())),*],
            attributes: Vec::new(),
        }
    };
}
pub(crate) use message;

/// Declares an enum with a message for each variant. Its method `message` takes the arguments that follow its name.
macro_rules! message_table {
    ($(#[$doc:meta])* enum $name:ident($($argument:ident),*) {
        $($(#[$variant_doc:meta])* $variant:ident $(($data:ty))? = $id:literal,)+
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $name {
            $($(#[$variant_doc])* $variant $(($data))?),+
        }

        impl $name {
            pub fn message(self, $($argument: impl $crate::language::Argument),*) -> $crate::language::Message {
                let id = match self { $($name::$variant { .. } => $id),+ };
                $crate::language::message!(id $(, $argument)*)
            }
        }
    };
}
pub(crate) use message_table;

impl Message {
    /// Adds what stands under the text at fault.
    pub fn remark(self, remark: Message) -> Message {
        self.with("remark", remark)
    }

    pub fn note(self, note: Message) -> Message {
        self.with("note", note)
    }

    pub fn help(self, help: Message) -> Message {
        self.with("help", help)
    }

    fn with(mut self, name: &'static str, attribute: Message) -> Message {
        self.attributes.push((name, attribute));
        self
    }
}

impl<T: Argument + ?Sized> From<&T> for Value {
    fn from(argument: &T) -> Value {
        Value::Plain(argument.value().into_owned())
    }
}

impl From<&Seat> for Value {
    fn from(seat: &Seat) -> Value {
        Value::Player(*seat)
    }
}

impl From<&SeatSet> for Value {
    fn from(seats: &SeatSet) -> Value {
        Value::Players(*seats)
    }
}

impl From<&(Seat, Field)> for Value {
    fn from(&(seat, field): &(Seat, Field)) -> Value {
        Value::Field(seat, field)
    }
}

impl From<&Message> for Value {
    fn from(message: &Message) -> Value {
        Value::Message(message.clone())
    }
}
