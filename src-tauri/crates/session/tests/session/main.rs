//! The session from outside: actions in, views and files out.

mod bad_days;
mod by_hand;
mod coach;
mod cuts;
mod damage;
mod erasing;
mod frozen;
mod mutations;
mod options;
mod placing;
mod playing;
mod put_back;
mod random_games;
mod results;
mod secrecy;
mod status;
mod support;
mod transfer;
mod unreadable;
