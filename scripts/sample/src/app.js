import express from 'express';
import { requireCustomer } from './middleware/auth.js';
import { orders } from './routes/orders.js';
import { products } from './routes/products.js';

export const app = express();

app.set('trust proxy', 1);
app.use(express.json());

app.get('/health', (req, res) => res.json({ ok: true }));
app.use('/products', products);
app.use('/orders', requireCustomer, orders);

app.use((req, res) => res.status(404).json({ error: 'not_found' }));
app.use((error, req, res, next) => {
  if (res.headersSent) return next(error);
  if (error.expose) return res.status(error.status).json({ error: 'bad_request' });
  console.error(error);
  res.status(500).json({ error: 'internal' });
});
