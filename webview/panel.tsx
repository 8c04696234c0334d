import './host/jitless';
import '@vscode/codicons/dist/codicon.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/panel.css';
import './styles/ledger.css';
import './styles/plan.css';
import './styles/question.css';
import './styles/quick.css';
import './styles/review.css';
import './styles/grill.css';
import './styles/sketch.css';
import './styles/ways.css';
import { render } from 'preact';
import { Panel } from './panel/panel';

render(<Panel />, document.getElementById('root') ?? document.body);
