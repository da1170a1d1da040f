import { mount } from 'svelte';
import App from './app/App.svelte';
import { session } from './app/session.svelte';
import './styles/theme.css';
import './styles/base.css';

void session.open().then(() => mount(App, { target: document.body }));
