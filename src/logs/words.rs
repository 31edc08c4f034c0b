//! Every word that the readers know without a profile. The manual lists them all.

use super::part::Part;
use crate::text;

/// Words in their [`normalized`] form, parted by spaces.
#[derive(Clone, Copy)]
pub(crate) struct Words(pub &'static str);

impl Words {
    pub fn iter(self) -> impl Iterator<Item = &'static str> {
        self.0.split_ascii_whitespace()
    }

    /// Whether `word` is one of these, whatever its case and separators.
    pub fn has(self, word: &str) -> bool {
        let word = normalized(word);
        self.0.contains(&word) && self.iter().any(|known| known == word)
    }

    /// Whether `word` begins with one of these.
    pub fn begin(self, word: &str) -> bool {
        let word = normalized(word);
        self.iter().any(|known| word.starts_with(known))
    }

    /// Whether one of these is a part of `text`.
    pub fn occur_in(self, text: &str) -> bool {
        let text = normalized(text);
        self.iter().any(|known| text.contains(known))
    }
}

/// A name without its letter case and separators.
pub(crate) fn normalized(name: &str) -> String {
    let mut letters = if name.is_ascii() { name.to_ascii_lowercase() } else { text::fold(name) };
    letters.retain(char::is_alphanumeric);
    letters
}

/// The usual names of the column for a part, likeliest first.
pub(crate) fn usual_names(part: Part) -> Words {
    Words(match part {
        Part::Game => {
            "game gameid gameno gamenumber gamenum gameindex gameidx match matchid matchno episode episodeid gra \
             partia spiel"
        }
        Part::Player => {
            "color colour playercolor playercolour player seat playerid playerindex playeridx playerno playernumber \
             currentplayer activeplayer seatid playername agent actor who side kolor gracz farbe spieler"
        }
        Part::Roll => {
            "roll die dice dicevalue dievalue diceroll dieroll rollvalue rolled diceresult pips rzut kostka oczka \
             wurf würfel wuerfel augen"
        }
        Part::Pawn => {
            "pawn token piece peg pawnid tokenid pieceid pegid pawnindex tokenindex pieceindex pawnidx tokenidx \
             pieceidx pawnno movedpawn movedtoken movedpiece figure pionek figur"
        }
        Part::From => {
            "from fromfield fromposition frompos fromsquare fromcell fromstep oldposition oldpos positionbefore \
             posbefore prevposition prevpos previousposition startposition startpos src zpola skąd z von"
        }
        Part::To => {
            "to tofield toposition topos tosquare tocell tostep newposition newpos positionafter posafter \
             endposition endpos destination dest dst napole dokąd na nach"
        }
        Part::Capture => {
            "capture captured captures iscapture didcapture hit kill killed kicked bicie zbicie geschlagen"
        }
        Part::Kind => "type event kind eventtype action actiontype",
    })
}

/// The keys of objects whose own keys count as their event's.
pub(crate) const WRAPPERS: Words = Words("move data payload action event detail details args params");

/// The keys under which dice are not rolls, even without `skip`.
pub(crate) const SKIPPED: Words = Words("legalmoves options opening");

/// The keys that name the player in a list of objects.
pub(crate) const PLAYER_KEYS: Words = Words("color colour player seat playerid id name");

/// What may stand before a player's number.
pub(crate) const PLAYER_TITLES: Words = Words("p player seat gracz spieler");

/// What the lines above a table call the numbers that they give.
pub(crate) const TITLE_WORDS: Words = Words("players games pawns seats seed version round table gracze spieler");

/// The text values that begin a game, and those that end one.
pub(crate) const GAME_STARTS: Words = Words("gamestart newgame header gamestarted startgame matchstart");
pub(crate) const GAME_ENDS: Words = Words("gameend gameover gameended endgame gamefinished matchend");

/// An event whose kind has one of these names the captured pawn, and not the one that moves.
pub(crate) const CAPTURE_STEMS: Words = Words("captur hit kick kill knock bump eaten bicie zbit schlag");

/// "No", and "false" as spreadsheets translate it.
pub(crate) const DENIALS: Words = Words(
    "false no n f nie nein non nee ne não нет fałsz falsch faux falso onwaar nepravda hamis falskt falsk usann \
     epätosi yanliş ложь",
);

/// The tags of a field such as `{"Track": 7}`, and the keys under which an object may have its tag.
pub(crate) const TRACK_TAGS: Words = Words(
    "track ontrack maintrack main ring board onboard mainboard path onpath field square cell common shared outer \
     circuit active inplay position",
);
pub(crate) const YARD_TAGS: Words = Words("yard inyard base inbase nest jail");
pub(crate) const TAG_KEYS: Words = Words("type kind zone area tag t state");
