import { Router } from 'express';
import { db } from '../db.js';
import { isValidOrder } from '../validation.js';

export const orders = Router();

// TODO: paginate this, some partners have thousands of orders
orders.get('/', async (req, res) => {
  const { rows } = await db.query(
    'SELECT * FROM orders WHERE customer_id = $1 ORDER BY created_at DESC',
    [req.customerId],
  );
  res.json(rows);
});

orders.post('/', async (req, res) => {
  if (!isValidOrder(req.body)) return res.status(400).json({ error: 'invalid_order' });
  const { rows } = await db.query(
    `INSERT INTO orders (customer_id, sku, quantity, total_cents)
     SELECT $1, sku, $3, price_cents * $3 FROM products WHERE sku = $2 RETURNING *`,
    [req.customerId, req.body.sku, req.body.quantity],
  );
  if (rows.length === 0) return res.status(404).json({ error: 'unknown_product' });
  res.status(201).json(rows[0]);
});

orders.post('/:id/cancel', async (req, res) => {
  const { rows } = await db.query(
    `UPDATE orders SET status = 'cancelled'
     WHERE id::text = $1 AND customer_id = $2 AND status = 'placed' RETURNING *`,
    [req.params.id, req.customerId],
  );
  if (rows.length === 0) return res.status(404).json({ error: 'not_found' });
  // TODO: refund the customer and let them know
  res.json(rows[0]);
});
