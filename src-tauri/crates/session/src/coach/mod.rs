pub(crate) mod review;
pub(crate) mod statistics;
