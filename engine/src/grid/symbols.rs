use super::Digit;

/// How a puzzle writes its digits. Only grids above 9x9 have a real choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Symbols {
    /// 1-9, then A-P: the symbols of a line.
    #[default]
    Standard,
    /// 1-25, with separators between the cells.
    Numbers,
    /// 0-9, then A-F, where 0 is the first digit.
    Hex,
    /// A is 1.
    Letters,
}

impl Symbols {
    /// Every set of symbols.
    pub const ALL: [Self; 4] = [Self::Standard, Self::Numbers, Self::Hex, Self::Letters];

    /// As the command and documents spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Numbers => "numbers",
            Self::Hex => "hex",
            Self::Letters => "letters",
        }
    }

    /// The digit as one character, or `.` for a blank. Numbers above 9 need two, so they
    /// fall back to the standard letters.
    #[doc(hidden)]
    pub fn character(self, digit: Digit) -> char {
        let alphabet: &[u8; 26] = match self {
            Self::Standard | Self::Numbers => b".123456789ABCDEFGHIJKLMNOP",
            Self::Hex => b".0123456789ABCDEFGHIJKLMNO",
            Self::Letters => b".ABCDEFGHIJKLMNOPQRSTUVWXY",
        };
        char::from(alphabet[usize::from(digit)])
    }

    /// The digit as the puzzle writes it, or `.` for a blank.
    #[doc(hidden)]
    pub fn show(self, digit: Digit) -> String {
        match self {
            Self::Numbers if !digit.is_blank() => digit.to_string(),
            _ => self.character(digit).to_string(),
        }
    }
}
