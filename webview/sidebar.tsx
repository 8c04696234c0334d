import './host/jitless';
import '@vscode/codicons/dist/codicon.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/quick.css';
import './styles/sidebar.css';
import './styles/tree.css';
import { render } from 'preact';
import { Sidebar } from './clarity/sidebar';

render(<Sidebar />, document.getElementById('root') ?? document.body);
