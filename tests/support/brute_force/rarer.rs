//! The oracle's tests for the kinds that are built on machines, weights, counts and tables of pairs.

use std::collections::BTreeSet;

use sudokud::puzzle::{Constraint, ConstraintKind as Kind, Machine, Puzzle};

use super::{Board, Oracle};

fn sum(digits: &[u32]) -> u32 {
    digits.iter().sum()
}

fn count(digits: &[u32], digit: u32) -> usize {
    digits.iter().filter(|&&it| it == digit).count()
}

fn every_two(cells: &[usize]) -> Vec<[usize; 2]> {
    let pairs = (0..cells.len()).flat_map(|b| (0..b).map(move |a| [cells[a], cells[b]]));
    pairs.collect()
}

fn can_be_cut(digits: &[u32], total: u32) -> bool {
    digits.is_empty()
        || (1..=digits.len())
            .any(|end| sum(&digits[..end]) == total && can_be_cut(&digits[end..], total))
}

fn accepts(machine: &Machine, state: u32, symbols: &[u32]) -> bool {
    let Some((&symbol, rest)) = symbols.split_first() else {
        return machine.accepting.contains(&state);
    };
    let mut moves = machine.transitions.chunks(3);
    moves.any(|it| it[..2] == [state, symbol] && accepts(machine, it[2], rest))
}

/// Every row and column of a grid, both ways.
fn numbers(grid: &[u32], n: usize) -> Vec<Vec<u32>> {
    let column = |first: usize| Vec::from_iter(grid[first..].iter().copied().step_by(n));
    let lines = grid
        .chunks(n)
        .map(<[u32]>::to_vec)
        .chain((0..n).map(column));
    lines
        .flat_map(|it| [it.iter().rev().copied().collect(), it])
        .collect()
}

impl Oracle {
    pub(super) fn add_choice(&mut self, puzzle: &Puzzle, branches: &[Constraint], board: &Board) {
        let tests = |branch| {
            let mut oracle = Self::with_no_rules(puzzle);
            oracle.add_constraint(puzzle, branch, board);
            Vec::from_iter(oracle.tests.into_iter().flatten())
        };
        let branches = Vec::from_iter(branches.iter().map(tests));
        let cells = Vec::from_iter(BTreeSet::from_iter(
            branches.iter().flatten().flat_map(|it| it.cells.clone()),
        ));
        self.add(&cells.clone(), move |v| {
            let digit = |cell| v[cells.binary_search(cell).unwrap()];
            branches.iter().any(|tests| {
                tests
                    .iter()
                    .all(|it| (it.passes)(&Vec::from_iter(it.cells.iter().map(digit))))
            })
        });
    }

    pub(super) fn add_rarer(&mut self, constraint: &Constraint, board: &Board) {
        let (kind, cells, value) = (
            constraint.kind,
            board.indices(&constraint.cells),
            constraint.value,
        );
        let listed: Vec<u32> = constraint.digits.iter().map(|&it| it.into()).collect();
        let (mut rest, last) = (&cells[..], cells.len().saturating_sub(1));
        let (lowest, highest) = (board.lowest, board.highest);
        let n = (highest + 1 - lowest) as usize;
        let mut groups = Vec::from_iter(
            constraint
                .lengths
                .iter()
                .map(|&it| rest.split_off(..it as usize).unwrap().to_vec()),
        );
        groups.extend((!rest.is_empty()).then(|| rest.to_vec()));
        let class = move |digit: u32| match kind {
            Kind::Modular => digit % value,
            Kind::GlobalMod => digit % 3,
            _ => (digit - lowest) * 3 / n as u32,
        };
        if matches!(
            kind,
            Kind::Nabner | Kind::Lunchbox | Kind::RellikCage | Kind::EqualityCage
        ) {
            self.differ(&cells);
        }
        match kind {
            Kind::SlowThermo => cells
                .windows(2)
                .for_each(|it| self.add(it, |v| v[0] <= v[1])),
            Kind::Nabner => self.relate(&every_two(&cells), |a, b| a.abs_diff(b) > 1),
            Kind::Modular | Kind::Entropic => {
                let run = if kind == Kind::Modular {
                    value as usize
                } else {
                    3
                };
                // The pairs are those that are judged as soon as both cells are filled.
                self.relate(&every_two(&cells[..run.min(cells.len())]), move |a, b| {
                    class(a) != class(b)
                });
                cells.windows(run + 1).for_each(|it| {
                    self.relate(&[[it[0], it[run]]], move |a, b| class(a) == class(b))
                });
                self.add(&cells, move |v| {
                    v.windows(run)
                        .all(|it| BTreeSet::from_iter(it.iter().map(|&it| class(it))).len() == run)
                });
            }
            Kind::Lockout => {
                self.relate(&[[cells[0], cells[last]]], move |a, b| {
                    a.abs_diff(b) >= value
                });
                self.add(&cells, move |v| {
                    v[1..last]
                        .iter()
                        .all(|&it| it < v[0].min(v[last]) || it > v[0].max(v[last]))
                });
            }
            Kind::DoubleArrow => self.add(&cells, move |v| v[0] + v[last] == sum(&v[1..last])),
            Kind::Zipper if last % 2 == 0 => {
                (0..last / 2).for_each(|it| {
                    self.add(&[cells[it], cells[last - it], cells[last / 2]], |v| {
                        v[0] + v[1] == v[2]
                    })
                });
            }
            Kind::Zipper => self.equate(&Vec::from_iter(
                (0..=last / 2).map(|it| vec![cells[it], cells[last - it]]),
            )),
            Kind::EqualSums => self.equate(&groups),
            Kind::WeightedSum => {
                let weights = constraint.weights.clone();
                self.add(&cells, move |v| {
                    v.iter()
                        .zip(&weights)
                        .map(|(&a, b)| a as i32 * b)
                        .sum::<i32>()
                        == value as i32
                });
            }
            Kind::SumLine => self.add(&cells, move |v| can_be_cut(v, value)),
            Kind::SumLoop => self.add(&cells, move |v| {
                (0..v.len()).any(|it| can_be_cut(&[&v[it..], &v[..it]].concat(), value))
            }),
            Kind::Skyscraper => self.add(&cells, move |v| {
                BTreeSet::from_iter(
                    (0..v.len())
                        .map(|it| v[..=it].iter().max())
                        .filter(|&it| it > Some(&0)),
                )
                .len()
                    == value as usize
            }),
            Kind::HiddenSkyscraper => self.add(&cells, move |v| {
                (0..v.len())
                    .find(|&at| v[..at].iter().any(|&it| it > v[at]))
                    .is_some_and(|it| v[it] == value)
            }),
            Kind::XSum => self.add(&cells, move |v| {
                v.get(..v[0] as usize).map(sum) == Some(value)
            }),
            Kind::NumberedRoom => self.point(cells[0], &cells, value),
            Kind::RowIndexer | Kind::ColumnIndexer | Kind::BoxIndexer => {
                let houses = match kind {
                    Kind::RowIndexer => board.columns.clone(),
                    Kind::ColumnIndexer => board.rows.clone(),
                    _ => board.regions.concat(),
                };
                for house in houses {
                    for (place, &cell) in (1..).zip(&house).filter(|it| cells.contains(it.1)) {
                        self.point(cell, &house, place);
                    }
                }
            }
            Kind::ValueIndexing => self.add(&cells, |v| {
                v[1] > 0 && v.get(v[1] as usize + 1) == Some(&v[0])
            }),
            Kind::Lunchbox => self.add(&cells, move |v| {
                let ends = [v.iter().min(), v.iter().max()];
                v.split(|it| ends.contains(&Some(it))).nth(1).map(sum) == Some(value)
            }),
            Kind::RellikCage => self.add(&cells, move |v| {
                let chosen = |set: usize| {
                    (0..v.len())
                        .filter(move |it| set >> it & 1 == 1)
                        .map(|it| v[it])
                };
                (0..1 << v.len()).all(|set| chosen(set).sum::<u32>() != value)
            }),
            Kind::EqualityCage => self.add(&cells, move |v| {
                let is_half = |test: &dyn Fn(u32) -> bool| {
                    2 * v.iter().filter(|&&it| test(it)).count() == v.len()
                };
                is_half(&|it| it % 2 == 0)
                    && is_half(&|it| 2 * it < highest + lowest)
                    && is_half(&|it| 2 * it > highest + lowest)
            }),
            Kind::ContainExactly => self.add(&cells, move |v| {
                listed.iter().all(|&it| count(v, it) == count(&listed, it))
            }),
            Kind::LookAndSay => {
                let clue = Vec::from_iter(
                    constraint
                        .pattern
                        .chars()
                        .map(|it| it.to_digit(36).unwrap()),
                );
                self.add(&cells, move |v| {
                    clue.chunks(2).all(|it| count(v, it[1]) == it[0] as usize)
                });
            }
            Kind::CountingCircles => {
                self.add(&cells, |v| v.iter().all(|&it| count(v, it) == it as usize))
            }
            Kind::CountDistinct => self.add(&cells, |v| {
                BTreeSet::from_iter(&v[1..]).len() == v[0] as usize
            }),
            Kind::SameDigits => self.add(&cells, move |v| {
                let sorted = v
                    .chunks(v.len() / value as usize)
                    .map(|group| Vec::from_iter((lowest..=highest).map(|it| count(group, it))));
                BTreeSet::from_iter(sorted).len() == 1
            }),
            Kind::GlobalEntropy | Kind::GlobalMod => {
                for corner in 0..board.on_board {
                    let square = (0..4).map(|it| board.step(corner, it / 2, it % 2));
                    if let Some(square) = square.collect::<Option<Vec<_>>>() {
                        self.add(&square, move |v| {
                            BTreeSet::from_iter(v.iter().map(|&it| class(it))).len() == 3
                        });
                    }
                }
            }
            Kind::DutchFlatmates => {
                let below = |&cell: &usize| board.step(cell, 1, 0);
                let is_top = |&cell: &usize| (0..cell).all(|it| below(&it) != Some(cell));
                for top in (0..board.on_board).filter(is_top) {
                    self.add(
                        &Vec::from_iter(std::iter::successors(Some(top), below)),
                        move |v| {
                            (0..v.len()).all(|at| {
                                v[at] != (lowest + highest) / 2
                                    || v[..at].last() == Some(&lowest)
                                    || v.get(at + 1) == Some(&highest)
                            })
                        },
                    );
                }
            }
            Kind::AntiTaxicab => {
                let all = Vec::from_iter(0..board.on_board);
                let steps = |pair| (pair, board.distances(pair).iter().sum::<usize>() as u32);
                let pairs = Vec::from_iter(every_two(&all).into_iter().map(steps));
                self.add(&all, move |v| {
                    pairs
                        .iter()
                        .all(|&([a, b], steps)| v[a] != v[b] || v[a] != steps)
                });
            }
            Kind::Doppelganger => {
                let houses = &board.houses()[..cells.len()];
                cells.chunks(n - 1).for_each(|it| self.differ(it));
                for (house, &lacking) in houses.iter().zip(&cells) {
                    self.add(&[lacking], |v| v[0] > 0);
                    self.differ(&[&house[..], &[lacking]].concat());
                    // It follows, and lets the search turn back sooner.
                    self.add(house, |v| v.contains(&0));
                }
                for cell in 0..board.on_board {
                    let own = houses.iter().zip(&cells).filter(|it| it.0.contains(&cell));
                    let all = Vec::from_iter([cell].into_iter().chain(own.map(|it| *it.1)));
                    self.add(&all, |v| {
                        v[0] > 0 || BTreeSet::from_iter(&v[1..]).len() == v.len() - 1
                    });
                }
            }
            Kind::SameDigitsInHouses => {
                let mut houses = board.houses();
                let most = houses.iter().map(Vec::len).max().unwrap();
                houses.retain(|it| it.len() == most && most < n);
                for house in houses.iter().skip(1) {
                    self.add(&[&houses[0][..], house].concat(), move |v| {
                        BTreeSet::from_iter(&v[..most]) == BTreeSet::from_iter(&v[most..])
                    });
                }
            }
            Kind::PairTable | Kind::AllPairsTable => {
                for group in groups {
                    let steps = Vec::from_iter(group.windows(2).map(|it| [it[0], it[1]]));
                    for pair in if kind == Kind::PairTable {
                        steps
                    } else {
                        every_two(&group)
                    } {
                        let listed = listed.clone();
                        self.add(&pair, move |v| listed.chunks(2).any(|it| it == v));
                    }
                }
            }
            Kind::Regex => {
                let pattern =
                    regex_lite::Regex::new(&format!("^({})$", constraint.pattern)).unwrap();
                self.add(&cells, move |v| {
                    pattern.is_match(&String::from_iter(v.iter().map(u32::to_string)))
                });
            }
            Kind::Automaton => {
                let mut start = 0;
                for line in groups {
                    let machine = constraint.machine.clone().unwrap();
                    self.add(&line, move |v| {
                        let symbols = v.iter().zip(start..).flat_map(|(&digit, at)| {
                            machine
                                .breaks
                                .iter()
                                .filter(move |&&it| it == at)
                                .map(|_| Machine::BREAK)
                                .chain([digit])
                        });
                        let symbols = Vec::from_iter(symbols);
                        machine
                            .starts
                            .iter()
                            .any(|&it| accepts(&machine, it, &symbols))
                    });
                    start += line.len() as u32;
                }
            }
            Kind::OneOf => {
                // One that lists every digit demands nothing.
                for cell in cells
                    .into_iter()
                    .filter(|_| BTreeSet::from_iter(&listed).len() < n)
                {
                    let listed = listed.clone();
                    self.add(&[cell], move |v| listed.contains(&v[0]));
                }
            }
            Kind::FullRank | Kind::FullRankWithTies => {
                self.add(&cells[..1], move |v| v[0] + 1 == lowest + value.div_ceil(4));
                self.add(&Vec::from_iter(0..n * n), move |v| {
                    let (own, all) = (Vec::from_iter(cells.iter().map(|&it| v[it])), numbers(v, n));
                    let is_tied = all.iter().filter(|&it| *it == own).count() > 1;
                    all.iter().filter(|&it| *it < own).count() + 1 == value as usize
                        && (kind != Kind::FullRank || !is_tied)
                });
            }
            Kind::NoRankTies => self.add(&Vec::from_iter(0..n * n), move |v| {
                BTreeSet::from_iter(numbers(v, n)).len() == 4 * n
            }),
            _ => unreachable!("the oracle has no test for {kind}"),
        }
    }

    fn equate(&mut self, groups: &[Vec<usize>]) {
        for [a, b] in every_two(&Vec::from_iter(0..groups.len())) {
            let split = groups[a].len();
            self.add(&[&groups[a][..], &groups[b]].concat(), move |v| {
                sum(&v[..split]) == sum(&v[split..])
            });
        }
    }

    /// The digit of `pointer` is a place in `line`, where `digit` stands.
    fn point(&mut self, pointer: usize, line: &[usize], digit: u32) {
        let length = line.len() as u32;
        self.add(&[pointer], move |v| (1..=length).contains(&v[0]));
        for (place, &cell) in (1..).zip(line) {
            self.relate(&[[pointer, cell]], move |a, b| a != place || b == digit);
        }
    }
}
