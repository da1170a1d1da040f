//! The session from outside: actions in, views and files out.

mod coach;
mod cuts;
mod damage;
mod frozen;
mod options;
mod placing;
mod playing;
mod random_games;
mod secrecy;
mod support;
