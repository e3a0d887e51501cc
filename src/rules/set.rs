//! All the rules of one puzzle.

use super::{Boxes, Constraint, Flaw, Rule, RuleCode, find, latin};
use crate::grid::{Cell, GridShape, SIZES};
use crate::layout::{Layout, LayoutBuilder};
use crate::message::Message;
use std::sync::{Arc, OnceLock};

/// On average, no cell may be listed by more constraints than this.
const MOST_CLUES_PER_CELL: usize = 24;

/// A puzzle's rules as they were written down. Rows and columns always hold every digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub grid: GridShape,
    pub boxes: Boxes,
    /// By their rules' names, and then as they were added, so that equal rules compare equal.
    pub constraints: Vec<Constraint>,
}

impl Rules {
    /// Rows, columns, and the usual boxes where the size has any.
    pub fn on(grid: GridShape) -> Self {
        Self { boxes: Boxes::usual(grid.size()), grid, constraints: Vec::new() }
    }

    pub fn classic(size: usize) -> Self {
        Self::on(GridShape::square(size))
    }

    pub fn check_size(size: usize) -> Result<usize, Message> {
        match SIZES.contains(&size) {
            true => Ok(size),
            false => Err(RuleCode::BadSize.message().number("size", size)),
        }
    }

    pub fn size(&self) -> usize {
        self.grid.size()
    }

    pub fn cell_count(&self) -> usize {
        self.grid.cell_count()
    }

    pub fn is_classic_9x9(&self) -> bool {
        *self == Self::classic(9)
    }

    pub fn of(&self, rule: &Rule) -> impl Iterator<Item = &Constraint> + Clone {
        self.constraints.iter().filter(move |constraint| constraint.rule == rule)
    }

    pub fn index_of(&self, clue: &Constraint) -> Option<usize> {
        self.constraints.iter().position(|known| known == clue)
    }

    pub fn has(&self, rule: &Rule) -> bool {
        self.of(rule).next().is_some()
    }

    /// The constraints that are drawn on cells.
    pub fn clues(&self) -> impl Iterator<Item = &Constraint> {
        self.constraints.iter().filter(|constraint| !constraint.cells.is_empty())
    }

    pub fn has_clues(&self) -> bool {
        self.clues().next().is_some()
    }

    /// The neighbours that no constraint of these rules joins.
    pub(super) fn unmarked_edges(&self, marks: &[&Rule]) -> Vec<[Cell; 2]> {
        let marked = self.constraints.iter().filter(|mark| marks.contains(&mark.rule));
        let is_marked = |edge: &[Cell; 2]| {
            marked.clone().any(|mark| edge.iter().all(|c| mark.cells.contains(c)))
        };
        self.grid.edges().into_iter().filter(|edge| !is_marked(edge)).collect()
    }

    /// Adds a constraint that may be impossible, but has the parts that its rule needs.
    pub fn add(&mut self, constraint: Constraint) -> Result<(), Message> {
        let rule = constraint.rule;
        if let Some(key) = rule.form.misfit(&constraint, &self.grid) {
            return Err(RuleCode::BadConstraint.message().text("name", rule.name).text("key", key));
        }
        let listed: usize = self.constraints.iter().map(|known| known.cells.len()).sum();
        let most = MOST_CLUES_PER_CELL * self.cell_count();
        if listed + constraint.cells.len() > most {
            return Err(RuleCode::TooManyClues.message().number("most", most));
        }
        if !constraint.cells.is_empty() || !self.constraints.contains(&constraint) {
            self.insert(constraint);
        }
        Ok(())
    }

    /// As [`Self::add`], for a constraint that is known to be well formed.
    pub fn insert(&mut self, constraint: Constraint) {
        let index =
            self.constraints.partition_point(|known| known.rule.name <= constraint.rule.name);
        self.constraints.insert(index, constraint);
    }

    /// These rules, with a rule of the whole grid turned on.
    pub fn with(mut self, rule: &'static Rule) -> Self {
        if !self.has(rule) {
            self.insert(Constraint::new(rule, Vec::new()));
        }
        self
    }

    /// Adds rules by name, as in `latin,diagonal`. What the puzzle already has stays, except
    /// that `latin` takes its boxes away and `classic` gives it boxes if it has none.
    pub fn add_named(&mut self, names: &str) -> Result<(), Message> {
        let (mut is_classic, mut is_latin) = (false, false);
        for name in names.split([',', ' ', '+']).filter(|name| !name.is_empty()) {
            if name.eq_ignore_ascii_case("classic") {
                is_classic = true;
            } else if name.eq_ignore_ascii_case(latin::NAME) {
                is_latin = true;
            } else {
                let rule = find(name).ok().filter(|rule| rule.form.is_switch());
                let rule =
                    rule.ok_or_else(|| RuleCode::UnknownRule.message().text("name", name))?;
                self.add(Constraint::new(rule, Vec::new()))?;
            }
        }
        match (is_classic, is_latin) {
            (true, true) => return Err(RuleCode::RulesDisagree.message()),
            (false, true) => self.boxes = Boxes::None,
            (true, false) if self.boxes == Boxes::None => self.boxes = Boxes::usual(self.size()),
            _ => {}
        }
        Ok(())
    }

    /// The names of the rules of the whole grid that set these apart from classic ones.
    pub fn names(&self) -> Vec<&'static str> {
        let switches =
            self.constraints.iter().map(|it| it.rule).filter(|rule| rule.form.is_switch());
        let latin = (self.boxes == Boxes::None).then_some(latin::NAME);
        latin.into_iter().chain(switches.map(|rule| rule.name)).collect()
    }

    pub fn flaws(&self) -> Vec<Flaw> {
        let flaw = |(index, constraint): (usize, &Constraint)| {
            let message = (constraint.rule.flaw)(constraint, self)?;
            Some(Flaw { message, cells: constraint.cells.clone(), clue: Some(index) })
        };
        let mut flaws = self.boxes.flaws(&self.grid);
        flaws.extend(self.constraints.iter().enumerate().filter_map(flaw));
        flaws
    }
}

impl Constraint {
    /// Compiles this constraint with no houses, to test grids against it.
    pub fn alone(&self, rules: &Rules) -> Layout {
        let mut layout = LayoutBuilder::new(rules.grid.clone());
        (self.rule.compile)(self, rules, &mut layout);
        layout.into()
    }
}

impl Layout {
    /// Compiles the rules, or names their first flaw.
    pub fn compile(rules: &Rules) -> Result<Arc<Self>, Message> {
        if rules.is_classic_9x9() {
            static CLASSIC: OnceLock<Arc<Layout>> = OnceLock::new();
            return Ok(CLASSIC.get_or_init(|| Arc::new(Self::unchecked(rules))).clone());
        }
        if let Some(flaw) = rules.flaws().into_iter().next() {
            return Err(flaw.message);
        }
        Self::of_some(rules, &|_| true)
            .map(Arc::new)
            .ok_or_else(|| RuleCode::CluesTooHeavy.message())
    }

    /// Compiles the constraints with some indexes, unless they are too heavy. The others still count
    /// as marks, so that leaving out a dot never brings its cells under "all dots are given".
    pub fn of_some(rules: &Rules, is_kept: &dyn Fn(usize) -> bool) -> Option<Self> {
        let layout = rules.compile_into(LayoutBuilder::new(rules.grid.clone()), is_kept);
        layout.is_whole().then(|| layout.into())
    }

    /// Compiles rules that may be flawed or too heavy. The result is fit to draw, and not to search.
    pub fn unchecked(rules: &Rules) -> Self {
        rules.compile_into(LayoutBuilder::new(rules.grid.clone()), &|_| true).into()
    }

    /// As [`Self::unchecked`], for a caller that needs only the houses and the peers.
    pub fn outline(rules: &Rules) -> Self {
        rules
            .compile_into(LayoutBuilder::new(rules.grid.clone()).without_sequences(), &|_| true)
            .into()
    }
}

impl Rules {
    fn compile_into(
        &self,
        mut layout: LayoutBuilder,
        is_kept: &dyn Fn(usize) -> bool,
    ) -> LayoutBuilder {
        latin::compile(&mut layout);
        self.boxes.compile(&mut layout);
        for (_, constraint) in self.constraints.iter().enumerate().filter(|it| is_kept(it.0)) {
            layout.origin = Arc::new(constraint.origin(&self.grid));
            (constraint.rule.compile)(constraint, self, &mut layout);
        }
        layout
    }
}
