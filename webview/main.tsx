import './host/jitless';
import { render } from 'preact';
import { Sidebar } from './clarity/sidebar';
import { Panel } from './panel/panel';

const page = document.body.dataset.page === 'sidebar' ? <Sidebar /> : <Panel />;
render(page, document.getElementById('root') ?? document.body);
