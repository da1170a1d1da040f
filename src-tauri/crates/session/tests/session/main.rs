//! The session from outside: commands in, views and files out.

mod bindings;
mod coach;
mod family;
mod languages;
mod layers;
mod lessons;
mod medals;
mod phone;
mod play;
mod players;
mod rivals;
mod rules;
mod store;
mod support;
mod voyage;
