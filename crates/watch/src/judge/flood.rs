//! Which cells are reached and which are lit: all there is to Keys and Lights.

use super::{Access, Barrier, Difference, Hearing, Judgement, What};
use crate::course::Trail;
use crate::reference::{Claim, Meaning};
use crate::sight::Write;
use gridlatch_core::field::Field;
use gridlatch_core::{Letter, Pos, Tile};

impl Hearing<'_> {
    pub(super) fn judge_flood(&self) -> Judgement {
        let trespasses = [Meaning::Reached, Meaning::Lit].map(|it| self.trespass(it));
        let first = trespasses.into_iter().flatten().min_by_key(|it| it.step);
        // The answer is made from the last: the lights, where there are any.
        let has_answer =
            self.reference.meanings().last().is_some_and(|&it| self.table_of(it).is_some());
        match first.or_else(|| self.missed()) {
            Some(difference) => Judgement::Differs(difference),
            None if has_answer => Judgement::Agrees,
            None => Judgement::Open,
        }
    }

    /// The first mark where none can be. If the program got there through a wall or a locked door,
    /// it is that cell.
    pub(super) fn trespass(&self, meaning: Meaning) -> Option<Difference> {
        let (table, trail) = self.table_of(meaning)?;
        let claim = |at| self.reference.claim(meaning, at);
        let mark = trail.marks().find(|it| claim(it.at) == Claim::Impossible)?;
        if meaning == Meaning::Lit {
            return Some(Difference {
                at: mark.at,
                step: mark.step,
                table,
                what: What::WronglyLit,
            });
        }
        let puzzle = &self.reference.puzzle;
        let is_breach =
            |it: &&Write| claim(it.at) == Claim::Fringe && mark.at.neighbours().contains(&it.at);
        let breaches = trail.marks().take_while(|it| it.step <= mark.step).filter(is_breach);
        // A program may mark walls without going through them, so a door is the likelier way.
        let first = breaches.min_by_key(|it| !puzzle.is_room(it.at)).unwrap_or(mark);
        let barrier = match puzzle.tile(first.at) {
            Some(Tile::WALL) => Barrier::Wall,
            Some(tile) if tile.is_dark() && !self.reference.flood.is_lit(first.at) => Barrier::Dark,
            Some(tile) if claim(first.at) == Claim::Fringe => {
                tile.as_door().map_or(Barrier::Apart, Barrier::Door)
            }
            _ => Barrier::Apart,
        };
        Some(Difference { at: first.at, step: first.step, table, what: What::Trespass(barrier) })
    }

    /// The earliest cell on the reference's way that is not reached, or not lit. All that it needs has
    /// been reached, so the fault lies just there.
    pub(super) fn missed(&self) -> Option<Difference> {
        let (puzzle, flood) = (&self.reference.puzzle, &self.reference.flood);
        let [reached, lit] = [Meaning::Reached, Meaning::Lit].map(|it| {
            self.table_of(it).map(|(table, trail)| (table, trail, self.first_marks(trail)))
        });
        for at in flood.reached() {
            if let Some((table, trail, marks)) = &reached
                && self.is_missed(at, marks)
            {
                let lighting = lit.as_ref().and_then(|it| it.2[at]);
                return Some(self.miss(at, *table, trail, marks, lighting));
            }
            if let Some((table, _, marks)) = &lit
                && let Some(room) = self
                    .reference
                    .wiring
                    .targets(at)
                    .find(|&it| marks[it].is_none() && Some(it) != puzzle.start())
            {
                let mark = reached.as_ref().and_then(|it| it.2[at]).or(marks[at]);
                let step = mark.map_or(self.first_step(), |it| self.arrival(&it));
                // Without a table of visits, the switch's room may be the one that is missed.
                let is_visited = Some(at) == puzzle.start()
                    || self.course.stands.iter().any(|it| it.at == Some(at));
                if reached.is_none() && self.course.stands_are_exact && !is_visited {
                    let access = self.light_of(at, marks[at]);
                    let step = self.last_beside(at).unwrap_or(step);
                    return Some(Difference {
                        at,
                        step,
                        table: *table,
                        what: What::Missed(access),
                    });
                }
                return Some(Difference { at: room, step, table: *table, what: What::Unlit(at) });
            }
        }
        None
    }

    pub(super) fn first_marks(&self, trail: &Trail) -> Field<Option<Write>> {
        let mut marks = Field::new(self.reference.puzzle.size(), None);
        trail.marks().rev().for_each(|&mark| marks[mark.at] = Some(mark));
        marks
    }

    /// Many right programs never mark their start, or a door that they come back to.
    fn is_missed(&self, at: Pos, marks: &Field<Option<Write>>) -> bool {
        let puzzle = &self.reference.puzzle;
        let is_passed = |it: Pos| marks[it].is_some() || !self.reference.flood.is_reached(it);
        marks[at].is_none()
            && Some(at) != puzzle.start()
            && !(self.course.stands_are_exact
                && self.course.stands.iter().any(|it| it.at == Some(at)))
            && !(self.door_at(at).is_some() && at.neighbours().into_iter().all(is_passed))
    }

    pub(super) fn miss(
        &self,
        at: Pos,
        table: usize,
        trail: &Trail,
        marks: &Field<Option<Write>>,
        lighting: Option<Write>,
    ) -> Difference {
        let puzzle = &self.reference.puzzle;
        let beside = at.neighbours().into_iter().filter(|&it| self.reference.can_stand(it));
        let marked = beside
            .clone()
            .filter_map(|it| marks[it].filter(|_| puzzle.size().contains_with_ring(it)));
        // A door that was marked may have been left locked, so any other neighbour goes first.
        let neighbour = marked.min_by_key(|it| (self.door_at(it.at).is_some(), it.step));
        let earlier = trail.writes.iter().rfind(|it| it.at == at && it.step < trail.since);
        let is_wiped = trail.writes.iter().any(|it| it.at == at && it.step >= trail.since);
        let door = self.door_at(at);
        let door_before = neighbour.and_then(|it| Some((self.door_at(it.at)?, it.step)));
        let is_entrance = neighbour.is_none()
            && beside.clone().any(|it| !puzzle.size().contains(it))
            && door.is_none_or(|it| puzzle.held().contains(it));
        let access = match (door, door_before) {
            _ if earlier.is_some_and(|it| it.value.is_some()) && !is_wiped => Access::LeftOver,
            _ if puzzle.tile(at).is_some_and(Tile::is_dark) => self.light_of(at, lighting),
            _ if is_entrance => Access::Entrance,
            (Some(letter), _) => Access::Door(letter, self.pickup(letter, marks, None)),
            (None, Some((letter, met))) => {
                Access::BehindDoor(letter, self.pickup(letter, marks, Some(met)))
            }
            (None, None) => match neighbour.map(|it| it.at).or(puzzle.start()) {
                Some(neighbour) if puzzle.size().contains(neighbour) => Access::Beside(neighbour),
                _ => Access::Entrance,
            },
        };
        let step =
            self.last_beside(at).or(neighbour.map(|it| it.step)).unwrap_or(self.first_step());
        Difference { at, step, table, what: What::Missed(access) }
    }

    fn light_of(&self, room: Pos, lighting: Option<Write>) -> Access {
        let lights_it = |&at: &Pos| self.reference.wiring.targets(at).any(|it| it == room);
        match lighting {
            Some(write) => Access::Lit(self.past.line(write.step)),
            None => Access::Switch(self.reference.flood.reached().find(lights_it).unwrap_or(room)),
        }
    }

    /// The last time that the program stood next to a cell, and so its last chance.
    fn last_beside(&self, at: Pos) -> Option<u32> {
        let is_beside = |it: Pos| at.neighbours().contains(&it) && self.reference.can_stand(it);
        Some(self.course.stands.iter().rfind(|it| it.at.is_some_and(is_beside))?.step)
    }

    /// Where the search begins.
    pub(super) fn first_step(&self) -> u32 {
        let trail = &self.course.trails[0];
        trail.marks().next().map_or(trail.since, |it| it.step)
    }

    pub(super) fn door_at(&self, at: Pos) -> Option<Letter> {
        self.reference.puzzle.tile(at)?.as_door()
    }
}
