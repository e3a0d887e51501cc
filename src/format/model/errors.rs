//! What the reader has to say.

use crate::message::Message;

crate::message::codes! {
    /// Messages about reading, in `read.json`.
    ReadCode {
        Summary, SummaryWithSymbols, SummaryOverlapping, WithCages, WithClues, WithCandidates,
        Skipped, SkippedLines, Joined, Progress,
        NotAPuzzle, Rounded, BadCandidate, NeedsDocument,
        LinkWithoutPuzzle, DamagedLink, UnknownLink, UnpacksTooLong, UnsupportedRule,
        DamagedCode, DamagedItem, ShortLink, OddBoard, TooMuchDrawn, SeedOnly, LinkNotRead, OtherProgram, OtherGame, MakerFile,
        SheetError, StraySign, TooWide,
        NoPuzzle, SeveralPuzzles, NotText, UnknownJson, UnknownXml, NothingReadable,
        LooksLikeRegions, LooksLikeCages, LooksLikeTriples, LooksLikeOverlapping, WholesaleClashes,
        TextTooLong, LineTooLong, TooDeep, Unclosed, WrongBracket,
        BadCharacter, LetterO, OutOfRange, ZeroAndLast, CellCount, RowLength, RowCount,
        BrokenDocument, LaterVersion, UnknownKey, LateKey, RepeatedKey, MissingKey, BrokenLink,
    }
}

impl ReadCode {
    /// Whether the message has this code.
    pub fn is(self, message: &Message) -> bool {
        message.code == <&str>::from(self)
    }
}

/// The start of some input, short enough to quote in a message.
pub fn excerpt(text: &str) -> &str {
    text.char_indices().nth(40).map_or(text, |(end, _)| &text[..end])
}

/// A message about one key.
pub fn about(code: ReadCode, key: &str) -> Message {
    code.message().text("key", excerpt(key))
}

/// The error for a key whose value has the wrong form.
pub fn bad(key: &str) -> Message {
    crate::puzzle::document::bad_key(excerpt(key))
}

pub fn damaged() -> Message {
    ReadCode::DamagedLink.message()
}

/// The refusal of a rule, by the name that the input gives it.
pub fn unsupported(name: &str) -> Message {
    ReadCode::UnsupportedRule.message().text("name", excerpt(name))
}
