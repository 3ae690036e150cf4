use std::ops::{Deref, DerefMut};

use super::track::Track;
use super::walkthrough::Walkthrough;
use crate::game::Solver;
use crate::lab::{Givens, Lab};

/// The track on show. Only its panels need to know which kind it is.
pub enum Watched {
    Search(Box<Lab>),
    Person(Box<Walkthrough>),
}

impl Watched {
    pub fn new(givens: &Givens, solver: Solver) -> Self {
        match solver {
            Solver::Search(strategy) => Self::Search(Box::new(Lab::new(givens.clone(), strategy))),
            Solver::Person => Self::Person(Box::new(Walkthrough::new(givens))),
        }
    }

    pub fn lab(&self) -> Option<&Lab> {
        match self {
            Self::Search(lab) => Some(lab),
            Self::Person(_) => None,
        }
    }

    pub fn lab_mut(&mut self) -> Option<&mut Lab> {
        match self {
            Self::Search(lab) => Some(lab),
            Self::Person(_) => None,
        }
    }
}

impl Deref for Watched {
    type Target = dyn Track;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Search(lab) => &**lab,
            Self::Person(walk) => &**walk,
        }
    }
}

impl DerefMut for Watched {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Search(lab) => &mut **lab,
            Self::Person(walk) => &mut **walk,
        }
    }
}
