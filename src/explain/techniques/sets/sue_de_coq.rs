//! Sue de Coq: cells where a box and a line cross, with a few more from each of the two, that
//! have no more digits than they need. No digit can be in them twice, unless it is only in the two
//! sides, so they hold them all.

use crate::explain::kit::*;

const SUE_DE_COQ: Technique = Technique::new("sue_de_coq", 60);

pub const FAMILY: Family = Family {
    methods: &[Method::new(&[SUE_DE_COQ], find).off_the_ladder()],
    sentences: Words::VARIANTS,
};

codes! { Words { WhySueDeCoq } }

/// Cells of one of the two houses, besides those taken where they cross.
struct Side {
    house: HouseId,
    cells: Vec<Cell>,
    digits: DigitSet,
    /// How many of the crossing's digits they must take.
    takes: usize,
}

fn find(board: &Board, search: &mut Search) -> Flow {
    let geometry = board.geometry;
    let largest = if board.size() > 9 { 2 } else { 4 };
    for block in board.houses().filter(|&house| geometry.is_box(house)) {
        for line in board.houses().filter(|&house| geometry.is_line(house)) {
            let crossing = geometry.overlap(block, line) & board.open_spots(block);
            for spots in parts_of(crossing, 3).into_iter().filter(|&spots| has_several(spots)) {
                let core = geometry.cells_at(block, spots);
                let digits = board.digits_in(&core);
                let spare = digits.len().saturating_sub(core.len());
                if spare < 2 {
                    continue;
                }
                search.spend(board.cells().len())?;
                let [in_line, in_box] =
                    [line, block].map(|house| sides(board, house, &core, largest));
                for (one, other) in in_line.iter().flat_map(|a| in_box.iter().map(move |b| (a, b)))
                {
                    if one.takes + other.takes == spare
                        && (one.digits & other.digits & digits).is_empty()
                        && let Some(step) = step(board, &core, [one, other])
                        && search.steps.iter().all(|known| known.remove != step.remove)
                    {
                        search.report(step)?;
                    }
                }
            }
        }
    }
    GO_ON
}

/// The smallest come first.
fn sides(board: &Board, house: HouseId, core: &[Cell], largest: usize) -> Vec<Side> {
    let (geometry, core_digits) = (board.geometry, board.digits_in(core));
    let free = board.open_spots(house) & !geometry.spots_of(house, core);
    let side = |spots: Spots| {
        let each = bits(spots).map(|index| board.candidates(geometry.cells(house)[index]));
        let digits = each.fold(DigitSet::EMPTY, |all, digits| all | digits);
        let takes = (spots.count_ones() as usize).saturating_sub((digits - core_digits).len());
        (takes > 0 && takes + 2 <= core_digits.len()).then(|| Side {
            house,
            cells: geometry.cells_at(house, spots),
            digits,
            takes,
        })
    };
    let mut sides: Vec<Side> = parts_of(free, largest).into_iter().filter_map(side).collect();
    sides.sort_by_cached_key(|side| side.cells.len());
    sides
}

fn step(board: &Board, core: &[Cell], sides @ [in_line, in_box]: [&Side; 2]) -> Option<Step> {
    let geometry = board.geometry;
    in_line.cells.iter().all(|cell| !in_box.cells.contains(cell)).then_some(())?;
    let cells = [core, &in_line.cells, &in_box.cells].concat();
    let held = |side: &Side, other: &Side| side.digits | (board.digits_in(core) - other.digits);
    let held = [held(in_line, in_box), held(in_box, in_line)];
    let mut remove = Vec::new();
    for (side, digits) in sides.into_iter().zip(held) {
        let others = !geometry.spots_of(side.house, &cells) & board.open_spots(side.house);
        remove.append(&mut board.among(&geometry.cells_at(side.house, others), digits));
    }
    (!remove.is_empty()).then_some(())?;
    remove.sort_unstable();
    let reason = Words::WhySueDeCoq
        .message()
        .with("cells", board.names(&cells))
        .nested("line", board.house_name(in_line.house))
        .nested("box", board.house_name(in_box.house))
        .digits("digits", board.digits_in(&cells))
        .digits("first", held[0])
        .digits("second", held[1]);
    let mut step = Step::new(SUE_DE_COQ, reason).shading(&cells).counting_on(&cell_choices(&cells));
    for (side, role) in [(in_line, Role::On), (in_box, Role::Pivot)] {
        let own = [core, &side.cells].concat();
        step = step
            .outlining(ShapeRole::Set, &own, side.digits)
            .marking(&board.among(&own, side.digits), role);
    }
    Some(step.marking(&board.all_among(core), Role::Pattern).removing(&remove))
}
