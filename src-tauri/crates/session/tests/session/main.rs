//! The session from outside: actions in, views and files out.

mod bad_days;
mod by_hand;
mod coach;
mod cuts;
mod damage;
mod erasing;
mod family;
mod frozen;
mod head_start;
mod lessons;
mod mutations;
mod options;
mod own_rules;
mod placing;
mod players;
mod playing;
mod put_back;
mod random_games;
mod results;
mod saved_games;
mod secrecy;
mod status;
mod support;
mod transfer;
mod two_players;
mod unreadable;
