//! The commands of the web view. `sjoslag_session::App` says what each does.

use std::sync::{Arc, Once};
use std::time::Duration;

use sjoslag_session::{
    Action, App, Calendar, Change, Colour, Day, Emblem, Finished, Hint, HuntRequest, ImportPreview, Lessons,
    Level, Limits, Options, PlayerId, Preset, Refusal, Review, Setup, Side, Statistics, View,
};
use tauri::{Manager, WebviewWindow, Window};
use tauri_specta::{Builder, collect_commands};

use crate::error_log::ErrorLog;
use crate::{clipboard, platform, screen_reader, transfer};

type Shared<'a> = tauri::State<'a, Arc<App>>;
type Reply<T> = Result<T, Refusal>;

pub fn all() -> Builder<tauri::Wry> {
    Builder::new()
        // Every type has one shape, coming and going.
        .disable_serde_phases()
        .commands(collect_commands![
            bootstrap,
            cover,
            act,
            advance,
            set_options,
            change,
            check_rules,
            hint,
            hunt,
            calendar,
            level_shots,
            past_game,
            review,
            stats,
            player_stats,
            lessons,
            export_data,
            preview_import,
            third_party_notices,
            copy_text,
            copy_log,
            log_failure,
            announce
        ])
        .constant("LIMITS", Limits::ALL)
        .constant("COLOURS", Colour::ALL)
        .constant("EMBLEMS", Emblem::ALL)
        .constant("GUEST", PlayerId::GUEST)
        .constant("PRESETS", Preset::ALL.map(|preset| (preset, preset.setup())))
        .constant("LEVEL_MEANS", Level::ALL.map(|level| (level, level.classic_mean())))
}

/// Every command may think or wait for the disk, so none runs on the thread that draws.
async fn off_thread<T: Send + 'static>(
    app: Shared<'_>,
    work: impl FnOnce(&App) -> Reply<T> + Send + 'static,
) -> Reply<T> {
    let app = Arc::clone(&app);
    let reply = tokio::task::spawn_blocking(move || work(&app)).await.unwrap_or(Err(Refusal::Broken));
    // The other refusals are the rules at work, and may name cells.
    if let Err(refusal @ (Refusal::Files { .. } | Refusal::PickedFile { .. } | Refusal::BadExport { .. })) =
        &reply
    {
        log::warn!("refused: {refusal:?}");
    }
    reply
}

/// For the commands that can bring another theme.
fn themed(window: &WebviewWindow, reply: Reply<View>) -> Reply<View> {
    reply.inspect(|view| platform::show_theme(window, view.options.theme))
}

#[tauri::command]
#[specta::specta]
async fn bootstrap(app: Shared<'_>, window: WebviewWindow) -> Reply<View> {
    read_ahead_soon(Arc::clone(&app));
    #[cfg(target_os = "android")]
    if let Some(locales) = platform::preferred_locales(&window).await {
        app.follow_system(&locales);
    }
    themed(&window, off_thread(app, |app| Ok(app.bootstrap())).await)
}

/// A long history would slow the start. It is read once the menu is painted, before a finger is on it.
fn read_ahead_soon(app: Arc<App>) {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        std::thread::spawn(move || {
            std::thread::sleep(Duration::from_millis(500));
            app.read_ahead();
        });
    });
}

#[tauri::command]
#[specta::specta]
async fn cover(app: Shared<'_>) -> Reply<View> {
    off_thread(app, |app| Ok(app.cover())).await
}

#[tauri::command]
#[specta::specta]
async fn act(app: Shared<'_>, window: WebviewWindow, revision: u32, action: Action) -> Reply<View> {
    themed(&window, off_thread(app, move |app| app.act(revision, action)).await)
}

#[tauri::command]
#[specta::specta]
async fn advance(app: Shared<'_>, revision: u32) -> Reply<View> {
    off_thread(app, move |app| app.advance(revision)).await
}

#[tauri::command]
#[specta::specta]
async fn set_options(app: Shared<'_>, window: WebviewWindow, options: Options) -> Reply<View> {
    themed(&window, off_thread(app, |app| app.set_options(options)).await)
}

#[tauri::command]
#[specta::specta]
async fn change(app: Shared<'_>, change: Change) -> Reply<View> {
    off_thread(app, |app| app.change(change)).await
}

#[tauri::command]
#[specta::specta]
async fn check_rules(app: Shared<'_>, setup: Setup) -> Reply<Option<Preset>> {
    off_thread(app, |app| app.check_rules(setup)).await
}

#[tauri::command]
#[specta::specta]
async fn hint(app: Shared<'_>, revision: u32) -> Reply<Hint> {
    off_thread(app, move |app| app.hint(revision)).await
}

#[tauri::command]
#[specta::specta]
async fn hunt(app: Shared<'_>, revision: u32, request: HuntRequest, discard: bool) -> Reply<View> {
    off_thread(app, move |app| app.hunt(revision, request, discard)).await
}

#[tauri::command]
#[specta::specta]
async fn calendar(app: Shared<'_>, player: PlayerId, today: Day) -> Reply<Calendar> {
    off_thread(app, move |app| Ok(app.calendar(player, today))).await
}

#[tauri::command]
#[specta::specta]
async fn level_shots(app: Shared<'_>, code: String, level: Level) -> Reply<u32> {
    off_thread(app, move |app| app.level_shots(&code, level)).await
}

#[tauri::command]
#[specta::specta]
async fn past_game(app: Shared<'_>, game: u32) -> Reply<Finished> {
    off_thread(app, move |app| app.past_game(game)).await
}

#[tauri::command]
#[specta::specta]
async fn review(app: Shared<'_>, game: u32, side: Side, from: u32) -> Reply<Review> {
    off_thread(app, move |app| app.review(game, side, from)).await
}

#[tauri::command]
#[specta::specta]
async fn stats(app: Shared<'_>) -> Reply<Statistics> {
    off_thread(app, |app| Ok(app.stats())).await
}

#[tauri::command]
#[specta::specta]
async fn player_stats(app: Shared<'_>, player: PlayerId) -> Reply<Statistics> {
    off_thread(app, move |app| Ok(app.player_stats(player))).await
}

#[tauri::command]
#[specta::specta]
async fn lessons(app: Shared<'_>, player: PlayerId) -> Reply<Option<Lessons>> {
    off_thread(app, move |app| Ok(app.lessons(player))).await
}

/// Asks where, under `title`, and saves an export there. False if the player cancels.
#[tauri::command]
#[specta::specta]
async fn export_data(app: Shared<'_>, window: Window, title: String) -> Reply<bool> {
    off_thread(app, move |app| transfer::export(app, &window, title)).await
}

/// Asks for an export, under `title`, and tells what it holds. Nothing if the player cancels.
#[tauri::command]
#[specta::specta]
async fn preview_import(app: Shared<'_>, window: Window, title: String) -> Reply<Option<ImportPreview>> {
    off_thread(app, move |app| transfer::preview_import(app, &window, title)).await
}

/// The copyright lines and licences of what the app is built with, as `npm run notices` wrote them.
#[tauri::command]
#[specta::specta]
async fn third_party_notices() -> Reply<String> {
    Ok(include_str!("../../THIRD-PARTY-NOTICES.txt").into())
}

/// Puts a result or a code on the clipboard.
#[tauri::command]
#[specta::specta]
async fn copy_text(app: Shared<'_>, window: Window, text: String) -> Reply<()> {
    off_thread(app, move |_| clipboard::write(&window, text).ok_or(Refusal::Broken)).await
}

/// Puts the version and the error log on the clipboard.
#[tauri::command]
#[specta::specta]
async fn copy_log(app: Shared<'_>, window: Window) -> Reply<()> {
    let report = window.try_state::<&ErrorLog>().ok_or(Refusal::Broken)?.report();
    off_thread(app, move |_| clipboard::write(&window, report).ok_or(Refusal::Broken)).await
}

/// What the web view was doing when something failed.
#[derive(Debug, serde::Deserialize, specta::Type)]
#[serde(rename_all = "camelCase")]
enum Task {
    Open,
    Cover,
    Advance,
    Act,
    SetOptions,
    Hint,
    Statistics,
    Lessons,
    Calendar,
    LevelShots,
    Review,
    Export,
    Import,
    Copy,
    CopyLog,
    Draw,
}

/// `place` is a line and a column in the page's script. No text is taken, so no name can come with it.
#[tauri::command]
#[specta::specta]
async fn log_failure(task: Task, place: Option<(u32, u32)>) -> Reply<()> {
    log::error!("page: {task:?} failed{}", place.map(|place| format!(" at {place:?}")).unwrap_or_default());
    Ok(())
}

/// Has a screen reader say `text`, where the web view's live regions do not.
#[tauri::command]
#[specta::specta]
async fn announce(window: Window, text: String) -> Reply<()> {
    screen_reader::announce(&window, text);
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::fs;

    #[test]
    fn the_committed_bindings_are_fresh() {
        let (committed, folder) = ("../ui/src/bindings.ts", tempfile::tempdir().unwrap());
        let fresh = folder.path().join("bindings.ts");
        super::all().export(specta_typescript::Typescript::default(), &fresh).unwrap();
        if std::env::var_os("UPDATE_BINDINGS").is_some() {
            fs::copy(&fresh, committed).unwrap();
        }
        let read = |path: &std::path::Path| fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        assert!(read(&fresh) == read(committed.as_ref()), "the bindings are stale: run `npm run bindings`");
    }
}
