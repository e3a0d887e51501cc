//! How each rule is usually drawn, and how setters speak of it.

/// A kind of thing in a drawing. They are read in this order, and what one takes is gone.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Look {
    Cage,
    BareCage,
    /// A line with a bulb.
    Bulb,
    Arrow,
    /// An arrow from a pill.
    Pill,
    /// A line between two rings.
    Rings,
    Diamonds,
    Line,
    /// A line along each long diagonal.
    Diagonals,
    Diagonal,
    WhiteDot,
    BlackDot,
    /// An X or a V on an edge.
    Letter,
    /// A sign such as `<` on an edge.
    Sign,
    /// A ring with digits on a corner.
    Corner,
    Disc,
    Square,
    /// Cells of one colour.
    Shade,
    /// A number in the margin with a slanting arrow.
    Slant,
    /// A number beside a row or a column.
    Outside,
    /// Nothing that is drawn.
    Words,
}

pub struct Signature {
    pub look: Look,
    pub rule: &'static str,
    pub kind: Option<&'static str>,
    /// What a sentence about the rule has in it: the start of a word from each group, where `|`
    /// parts the choices and `_` is a space. It has none from a group after `!`, and no sentence has
    /// one from a group after `~`. Only with no solution to judge by does it need what follows `;`.
    pub cue: &'static str,
    /// The same test, of the names and kinds of the rules that have been read.
    pub beside: &'static str,
    /// The colour in which the look has this meaning by custom, or [`ANY`].
    pub custom: &'static str,
    /// Whether its value is the number in its sentence, as in "at least 4".
    pub is_spoken: bool,
    /// Its value where none is drawn or spoken.
    pub value: Option<u32>,
    /// What its clues are called, as a group, and then the other words of its ordinary wording.
    pub words: &'static str,
}

pub const ANY: &str = "any";

/// The first signature that fits is taken, so a rule comes before any weaker one of its look.
#[rustfmt::skip]
pub const SIGNATURES: &[Signature] = {
    use Look::*;
    &[
        sign(Cage, "sum", "cage may_repeat|can_repeat|may_be_repeat !not_|but_", SUMS),
        sign(Cage, "killer", "cage|killer|dotted|dashed ; sum|add|total|killer !product|multipl", CAGES).custom(ANY),
        sign(Cage, "sum", "cage sum|add|total", SUMS).beside("!killer"),
        sign(BareCage, "magic-square", "magic", MAGIC),
        sign(BareCage, "killer", "cage sum|add|total", "cage").spoken(),
        sign(BareCage, "sumless-cage", "cage|killer not_repeat|t_repeat|cannot_repeat|no_repeat|distinct|different_d|once", CAGES).custom(ANY),
        sign(BareCage, "sumless-cage", "cage|killer", CAGES).beside("killer"),

        sign(Bulb, "thermo", "thermo|bulb !slow|stay|remain|not_decreas ; ~slow", THERMOS).custom(ANY),
        sign(Bulb, "slow-thermo", "thermo|bulb slow|stay|remain|decreas|equal", "thermo|bulb slow thermo thermometer bulb tip increase stay remain same equal not never decrease either move away starting"),
        sign(Arrow, "arrow", "arrow ; sum|add|total|rule !product", ARROWS).custom(ANY),
        sign(Pill, "pill-arrow", "arrow ; sum|add|total|rule !product", ARROWS).custom(ANY),
        sign(Rings, "between", "between line|circle|bulb !sum|add|dot", "between between line circle circled strictly lie value numerically fall attached connected two those").custom(ANY),
        sign(Rings, "double-arrow", "line|arrow sum|add|double circle|double", "double_arrow|line double arrow line sum same equal two circle circled between either both"),
        sign(Diamonds, "lockout", "lockout|diamond", "lockout|diamond lockout line diamond differ difference least 4 four between outside strictly equal not cannot").custom(ANY),

        sign(Line, "whispers", "dutch", WHISPERS).spoken().value(4).custom("orange"),
        sign(Line, "whispers", "whisper|differ_|differs|differenc|apart whisper|least|more|minimum|greater|line !dutch|most|knight ; line|whisper !exactly|dot", WHISPERS).spoken().custom("green"),
        sign(Line, "renban", "renban|consecutive|sequence|run_ renban|set|order|sequence|repeat|line !nabner ; line|renban renban|set|order|sequence !dot", RENBANS).custom("purple"),
        sign(Line, "nabner", "nabner|no_two|no_pair nabner|consecutive ; line|nabner", "nabner|line nabner line no not two pair repeat consecutive anywhere regardless position additionally").custom("yellow"),
        sign(Line, "region-sum", "segment|box|region sum|total|add ; line same|equal|region_sum", REGION_SUMS).custom("blue"),
        sign(Line, "zipper", "zipper|equal_distance|equidistant|same_distance ; zipper|sum", "zipper|line zipper line equal distance equidistant center centre central middle sum same total").custom("purple"),
        sign(Line, "palindrome", "palindrom|backward|reads_the_same|read_the_same", "palindrom|line palindrome palindromic line read same forward backward both either direction way form sequence").custom("grey"),
        sign(Line, "entropic", "entrop|low_ entrop|high ; line three|3_", "entrop|line entropic entropy line three 3 set sequential adjacent consecutive low middle medium high 1 2 4 5 6 7 8 9 123 456 789").custom("orange"),
        sign(Line, "modular", "modul|mod_|147|1_4_7|remainder ; line three|3_", "modular|line modular line three 3 set sequential adjacent 1 2 4 5 6 7 8 9 147 258 369").custom("teal"),
        sign(Line, "parity", "parity|odd parity|even ; line alternat|parity_line !same", "parity|line parity line alternate between odd even adjacent").custom("red"),

        sign(Diagonals, "diagonal", DIAGONAL_CUE, DIAGONALS).custom(ANY),
        sign(Diagonal, "one-diagonal", DIAGONAL_CUE, DIAGONALS).custom(ANY),
        sign(WhiteDot, "kropki", "dot|kropki|circle consecutive|differ|kropki ; dot|kropki", DOTS).kind("white").custom(ANY),
        sign(BlackDot, "kropki", "dot|kropki|circle ratio|double|twice|half|kropki", DOTS).kind("black").custom(ANY),
        sign(Letter, "xv", "x_|v_|xv|xs_|vs_ 10|ten|5_|five|xv", XVS).custom(ANY),
        sign(Sign, "greater-than", "inequalit|smaller|greater|lower|less|larger|points", "inequalit|sign|symbol inequality sign symbol point toward smaller lower two").custom(ANY),
        sign(Corner, "quadruple", "quad|circle quad|appear|surround|must|four ; !sum|cannot|not_", "quad|circle quad quadruple circle small appear placed least once four 4 surrounding touching around 2x2").custom(ANY),
        sign(Disc, "odd-even", "odd circle|disc|odd_even !number_of|count|many", PARITIES).kind("odd").custom("grey"),
        sign(Square, "odd-even", "even square|odd_even !number_of|count|many", PARITIES).kind("even").custom("grey"),

        sign(Shade, "magic-square", "magic", MAGIC),
        sign(Shade, "clone", "clone|same_digits|identical|same_position|same_arrangement !knight|king ; clone", "clone clone cloned region area shaded same identical position arrangement without rotation reflection"),
        sign(Shade, "extra-region", "region|area|shaded|colo|grey|gray|window|hyper 1_9|1_to_9|repeat|once|extra|distinct|windoku|hyper !row|line|cage|diagonal", "extra|shaded|windo extra region area shaded window windoku not cannot no repeat 1 9 once form"),
        sign(Shade, "fortress", "greater|larger|higher|fortress|max adjacent|neighbo|surround|fortress|orthogonal", FORTRESSES).kind("maximum"),
        sign(Shade, "fortress", "smaller|less|lower|minimum adjacent|neighbo|surround|orthogonal", FORTRESSES).kind("minimum"),
        sign(Shade, "indexing", "column|159 indicat|index|159 ; index|159", INDEXING).kind("column"),
        sign(Shade, "indexing", "row indicat|index ; row_index", INDEXING).kind("row"),
        sign(Shade, "odd-even", "even shaded|grey|gray !square|number_of|count", PARITIES).kind("even"),
        sign(Shade, "odd-even", "odd shaded|grey|gray !circle|number_of|count", PARITIES).kind("odd"),

        sign(Slant, "little-killer", "diagonal|killer|outside ; diagonal|little sum|add|total|little", "outside|little little killer outside sum total add diagonal arrow along point may can repeat allowed other").custom(ANY),
        sign(Outside, "sandwich", "sandwich|between|crust ; sandwich|outside", "outside|sandwich sandwich sandwiched outside sum total between 1 9 row column appearing").custom(ANY),
        sign(Outside, "x-sums", "x_sum|xsum|first ; x_sum|xsum|first_x|first_n", "outside|x_sum x n outside sum first row column direction side where starting"),
        sign(Outside, "skyscraper", "skyscraper|visible|seen|building ; skyscraper|building", "outside|skyscraper skyscraper outside building height visible seen many how row column direction"),

        sign(Words, "diagonal", "diagonals ; main|both|two repeat|once !marked|outside", DIAGONALS).beside("!one_diagonal"),
        sign(Words, "anti-knight", "knight|antiknight ; same|identical|repeat|anti|differen !sum|add", MOVES),
        sign(Words, "anti-king", "king|antiking|touch|diagonally ; king_|kings|antiking same|identical|repeat|anti|differen !sum|add", MOVES),
        sign(Words, "disjoint", "disjoint|position|same_place ; disjoint|same_position disjoint|box !clone", "disjoint|position disjoint group same position relative 3x3 box different not cannot repeat"),
        sign(Words, "non-consecutive", "consecutive|nonconsec ; adjacent|neighbo|edge|nonconsec not_|cannot|never|t_|non !line|dot|cage|renban|set", "consecutive|nonconsec non nonconsecutive consecutive orthogonally adjacent neighbouring neighboring not cannot").beside("!kropki_negative|consecutive_negative"),
        sign(Words, "kropki-negative", "dot|kropki ; all_|negative given|shown|marked|negative !not_|no_|all_white|all_black|possible_white|possible_black", DOTS).beside("black !ratio_negative|consecutive_negative"),
        sign(Words, "consecutive-negative", "dot|kropki ; all_|negative given|shown|marked|negative !not_|no_|black", DOTS).beside("white !kropki_negative|non_consecutive"),
        sign(Words, "ratio-negative", "dot|kropki ; all_|negative given|shown|marked|negative black !not_|no_", DOTS).beside("black !kropki_negative"),
        sign(Words, "xv-negative", "x_|v_|xv|xs_|vs_|10|ten ; x_|xs_|xv v_|vs_|xv all_|negative given|shown|marked|negative !not_|no_", XVS),
    ]
};

const CAGES: &str = "cage|killer cage killer dotted dashed sum total add up small top upper left corner not cannot t no repeat repeated repeating twice distinct different if provided";
const SUMS: &str = "cage cage sum total add up small top left corner repeat if allowed other";
const MAGIC: &str = "magic magic square 3x3 box row column diagonal sum same total";
const THERMOS: &str = "thermo|bulb thermo thermometer bulb tip round increase increasing rise strictly move away starting start";
const ARROWS: &str = "arrow arrow sum total add up equal circle circled pill attached connected corresponding repeat if allowed permitted other";
const WHISPERS: &str = "whisper|line german dutch whisper line adjacent neighbouring neighboring neighbour neighbor connected differ difference least minimum more 5 five";
const RENBANS: &str = "renban|line renban line set sequence consecutive non no not repeat repeating without order form appear arranged";
const REGION_SUMS: &str = "line region sum line 3x3 box border divide into segment same equal total different passe through visit";
const DIAGONAL_CUE: &str = "diagonal|sudoku_x ; repeat|once|1_9|1_to_9|sudoku_x|rule !outside|sum";
const DIAGONALS: &str =
    "diagonal diagonal main both two long positive negative not cannot t no repeat once 1 9";
const DOTS: &str = "dot|kropki dot kropki pair separated joined connected between two consecutive differ difference 1 2 ratio double twice other not necessarily possible";
const XVS: &str = "x_|v_|xv|xs_|vs_ x v xv xs vs pair separated joined connected between two sum add up total 10 ten 5 five not necessarily possible respectively";
const PARITIES: &str = "odd|even odd even circle square shaded";
const FORTRESSES: &str = "fortress|greater|larger|smaller|less fortress maximum minimum greater larger smaller less than orthogonally adjacent neighbour neighbor shaded";
const INDEXING: &str = "index|159 index indexing 159 column row 1 5 9 respectively appear";
const MOVES: &str = "knight|king anti knight king chess move single apart away separated same identical not cannot t repeat appear other";

/// The words of any ordinary sentence.
pub const COMMON: &str = "a an the of in on at to by from with within inside along and or as that \
    which this these they their it its s is are be must may can do doe has have each every all any \
    one digit number value cell clue grid contain show shown given give indicate indicated marked end \
    normal standard rule apply also ie e i grey gray white black red orange yellow gold green teal \
    blue purple pink lavender peach";

/// Sentences that bind no more than a classic Sudoku does.
pub const HARMLESS: [&str; 2] = [
    "classic regular usual default traditional irregular sudoku place fill so such into empty row \
     column box boxe region outlined bold 3x3 2x3 3x2 2x2 4x4 6x6 8x8 9x9 1 2 3 4 5 6 7 8 9 nine \
     through once exactly no not repeat repetition without appear",
    "fog dynamic war covered partially mostly some placing placed correct correctly entering will \
     clear reveal surrounding around adjacent 3x3 area no guessing required",
];

const fn sign(look: Look, rule: &'static str, cue: &'static str, words: &'static str) -> Signature {
    Signature {
        look,
        rule,
        kind: None,
        cue,
        beside: "",
        custom: "",
        is_spoken: false,
        value: None,
        words,
    }
}

impl Signature {
    const fn kind(self, kind: &'static str) -> Self {
        Self { kind: Some(kind), ..self }
    }

    const fn beside(self, beside: &'static str) -> Self {
        Self { beside, ..self }
    }

    const fn custom(self, custom: &'static str) -> Self {
        Self { custom, ..self }
    }

    const fn spoken(self) -> Self {
        Self { is_spoken: true, ..self }
    }

    const fn value(self, value: u32) -> Self {
        Self { value: Some(value), ..self }
    }
}
