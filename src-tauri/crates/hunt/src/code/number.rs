/// A whole number of any size, in digits of base 32 with the lowest first. Choices are pushed onto it,
/// and popped off again in the opposite order.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Number(pub Vec<u8>);

pub(super) const BASE: u32 = 32;

impl Number {
    /// `choice` must be below `choices`, and those no more than 2²⁶.
    fn push(&mut self, choice: u32, choices: u32) {
        let mut carry = choice;
        for digit in &mut self.0 {
            carry += u32::from(*digit) * choices;
            (*digit, carry) = ((carry % BASE) as u8, carry / BASE);
        }
        while carry > 0 {
            self.0.push((carry % BASE) as u8);
            carry /= BASE;
        }
    }

    pub fn pop(&mut self, choices: u32) -> u32 {
        let mut rest = 0;
        for digit in self.0.iter_mut().rev() {
            rest = rest * BASE + u32::from(*digit);
            (*digit, rest) = ((rest / choices) as u8, rest % choices);
        }
        rest
    }

    pub fn pop_flag(&mut self) -> bool {
        self.pop(2) == 1
    }

    pub fn is_zero(&self) -> bool {
        self.0.iter().all(|&digit| digit == 0)
    }
}

/// Each choice with the number of its alternatives, in the order in which they are to be popped.
#[derive(Default)]
pub(super) struct Choices(Vec<(u32, u32)>);

impl Choices {
    pub fn add(&mut self, choice: impl Into<u32>, choices: u32) {
        self.0.push((choice.into(), choices));
    }
}

impl From<Choices> for Number {
    fn from(Choices(choices): Choices) -> Self {
        let mut number = Self::default();
        choices.into_iter().rev().for_each(|(choice, choices)| number.push(choice, choices));
        number
    }
}
