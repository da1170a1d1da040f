/** Every screen but the menu. They load once the menu is up, so that it need not wait for them. */
export { default as Battle } from '../screens/battle/Battle.svelte';
export { default as Finished } from '../screens/finished/Finished.svelte';
export { default as Handover } from '../screens/handover/Handover.svelte';
export { default as Help } from '../screens/help/Help.svelte';
export { default as LessonsPage } from '../screens/finished/LessonsPage.svelte';
export { default as Licences } from '../screens/help/Licences.svelte';
export { default as Placing } from '../screens/placing/Placing.svelte';
export { default as PlayerEditor } from '../screens/players/PlayerEditor.svelte';
export { default as Players } from '../screens/players/Players.svelte';
export { default as Review } from '../screens/review/Review.svelte';
export { default as Shots } from '../screens/review/Shots.svelte';
export { default as RulesEditor } from '../screens/rules/RulesEditor.svelte';
export { default as SavedGames } from '../screens/menu/SavedGames.svelte';
export { default as Settings } from '../screens/settings/Settings.svelte';
export { default as Statistics } from '../screens/statistics/Statistics.svelte';
export { default as Table } from '../screens/battle/Table.svelte';
