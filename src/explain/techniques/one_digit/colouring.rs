//! Simple colouring: where a digit has two places in a house, give them opposite colours, and
//! spread the colours from house to house. All places of one colour are true, and none of the other.

use crate::explain::kit::*;

const COLOURING: Technique = Technique::new("simple_colouring", 45);

pub const FAMILY: Family = Family {
    methods: &[Method::new(&[COLOURING], find).off_the_ladder()],
    sentences: Words::VARIANTS,
};

codes! { Words { WhyColourTrap, WhyColourClash } }

/// Fewer places are locked candidates, or no pattern at all.
const FEWEST_PLACES: usize = 4;

#[derive(Default)]
struct Cluster {
    colours: [Vec<Candidate>; 2],
    /// The houses by which the colours spread, with the link in each.
    bases: Vec<Choice>,
    links: Vec<Link>,
}

fn find(board: &Board, search: &mut Search) -> Flow {
    let mut is_coloured = vec![false; board.slot_count()];
    for start in board.all_candidates() {
        if is_coloured[start.slot()] {
            continue;
        }
        let cluster = Cluster::spread(board, start, &mut is_coloured);
        if cluster.links.len() + 1 >= FEWEST_PLACES {
            search.spend(board.cells().len())?;
            cluster.report(board, search)?;
        }
    }
    GO_ON
}

impl Cluster {
    fn spread(board: &Board, start: Candidate, is_coloured: &mut [bool]) -> Self {
        let (mut cluster, mut queue, mut at) = (Self::default(), vec![(start, 0)], 0);
        is_coloured[start.slot()] = true;
        while let Some(&(from, colour)) = queue.get(at) {
            cluster.colours[colour].push(from);
            let houses = board.choices_of(from).skip(1);
            for place in houses.filter(|&place| board.options(place).count_ones() == 2) {
                for to in board.members(place) {
                    if !std::mem::replace(&mut is_coloured[to.slot()], true) {
                        cluster.bases.push(place);
                        cluster.links.push(Link { from, to, strong: true });
                        queue.push((to, 1 - colour));
                    }
                }
            }
            at += 1;
        }
        cluster
    }

    fn report(&self, board: &Board, search: &mut Search) -> Flow {
        let digit = self.colours[0][0].digit;
        let rival_in = |colour: &[Candidate], candidate: Candidate| {
            colour.iter().copied().find(|&other| board.are_rivals(other, candidate))
        };
        for colour in &self.colours {
            if let Some(clash) = colour.iter().find_map(|&one| Some([one, rival_in(colour, one)?]))
            {
                let reason = board.about_all(Words::WhyColourClash, &clash);
                search.report(self.step(board, reason, colour))?;
            }
        }
        let mut trapped = board.among(&board.cells().collect::<Vec<_>>(), DigitSet::only(digit));
        trapped.retain(|&target| {
            self.colours
                .iter()
                .all(|colour| !colour.contains(&target) && rival_in(colour, target).is_some())
        });
        let Some(&first) = trapped.first() else { return GO_ON };
        let seen: Vec<Candidate> = self.colours.iter().filter_map(|c| rival_in(c, first)).collect();
        let reason =
            board.about_all(Words::WhyColourTrap, &seen).with("cell", board.name(first.cell));
        search.report(self.step(board, reason, &trapped))
    }

    fn step(&self, board: &Board, reason: Message, remove: &[Candidate]) -> Step {
        let [first, second] = &self.colours;
        let [ones, others] = [first, second].map(|colour| board.names(&cells_of(colour)));
        let reason = reason.with("first", ones).with("second", others);
        let mut step = Step::new(COLOURING, reason).looking_at_digit(first[0].digit);
        step.links.clone_from(&self.links);
        let step = step.marking(first, Role::On).marking(second, Role::Off);
        let step = step.shading(&cells_of(first)).shading(&cells_of(second));
        step.counting_on(&self.bases).removing(remove)
    }
}
