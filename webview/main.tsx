import './host/zod-config';
import { render } from 'preact';
import { ClaritySidebar } from './clarity/clarity-sidebar';
import { PanelPage } from './panel/panel-page';

const page = document.body.dataset.page === 'sidebar' ? <ClaritySidebar /> : <PanelPage />;
render(page, document.getElementById('root') ?? document.body);
